//! Chapter 2. Generative and discriminative models.

figures! {
    model_map,
    naive_bayes,
    gaussian_noise,
}
