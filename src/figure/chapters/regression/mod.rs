//! Chapter 3. Linear regression.

figures! {
    linear_sgd,
}
