//! Chapter 5. Classification.

mod best;

figures! {
    logistic_sgd,
    convexity,
    threshold,
    separation,
    softmax,
    ordinal,
}
