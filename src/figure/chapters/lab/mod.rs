//! The lab: any model on the reader's own data.

figures! {}
