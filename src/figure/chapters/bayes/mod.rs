//! Chapter 4. Priors and posteriors.

figures! {
    posterior,
    ridge_prior,
}
