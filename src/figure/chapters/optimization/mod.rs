//! Chapter 6. Optimization.

mod course;

figures! {
    descent,
    optimizers,
    batches,
}
