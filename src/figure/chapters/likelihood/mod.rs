//! Chapter 1. Likelihood and surprisal.

mod coin;

figures! {
    entropy,
    four_objectives,
    bernoulli_sgd,
    mle,
    underflow,
}
