//! Chapter 1. Likelihood and surprisal.

figures! {
    entropy,
    four_objectives,
    bernoulli_sgd,
    mle,
    underflow,
}
