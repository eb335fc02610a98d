//! Chapter 5. Classification.

mod best;
pub(super) mod empty;

figures! {
    logistic_sgd,
    convexity,
    threshold,
    separation,
    softmax,
    ordinal,
}
