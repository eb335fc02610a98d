//! Chapter 5. Classification.

figures! {
    logistic_sgd,
}
