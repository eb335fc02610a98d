//! Chapter 2. Generative and discriminative models.

figures! {}
