//! Chapter 5. Classification.

mod best;
mod empty;

figures! {
    logistic_sgd,
    convexity,
    threshold,
    separation,
    softmax,
    ordinal,
}
