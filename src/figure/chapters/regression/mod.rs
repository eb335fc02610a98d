//! Chapter 3. Linear regression.

figures! {
    least_squares,
    linear_sgd,
    basis,
}
