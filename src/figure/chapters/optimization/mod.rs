//! Chapter 6. Optimization.

figures! {}
