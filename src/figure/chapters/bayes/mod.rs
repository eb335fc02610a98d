//! Chapter 4. Priors and posteriors.

figures! {}
