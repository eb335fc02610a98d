//! Chapter 1. Likelihood and surprisal.

figures! {
    bernoulli_sgd,
}
