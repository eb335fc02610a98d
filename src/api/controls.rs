//! The settings of `fit` and `train`. Figures reuse them, with narrower ranges and their own defaults.

use crate::settings::Control;

const ANY: f64 = f64::MAX;

pub const MODELS: &[(&str, &str)] = &[
    ("bernoulli", "Bernoulli"),
    ("binomial", "Binomial"),
    ("poisson", "Poisson"),
    ("exponential", "Exponential"),
    ("normal", "Normal"),
    ("naive-bayes", "Naive Bayes"),
    ("linear", "Linear regression"),
    ("logistic", "Logistic regression"),
    ("softmax", "Softmax regression"),
    ("ordinal", "Ordinal regression"),
    ("perceptron", "Perceptron"),
    ("svm", "Support vector machine"),
    ("network", "Neural network"),
];

pub const MODEL: Control = Control::choice("model", "Model", MODELS).help("How y depends on x.").optional();
pub const X: Control = Control::names("x", "Features", &[]).help("The columns to predict from.").optional();
pub const Y: Control = Control::text("y", "Response", "").help("The column to predict.").optional();
pub const CLASSES: Control =
    Control::names("classes", "Classes", &[]).help("The classes in order. Of two, the second is class 1.").optional();
pub const RESPONSE: Control = Control::choice("response", "Predict", &[("class", "A class"), ("number", "A number")])
    .help("What a network predicts. By default, a class for text or for two values.")
    .optional();
pub const TRIALS: Control = Control::number("trials", "Trials n", 10.0)
    .range(1.0, 1e9)
    .whole()
    .help("How many trials each binomial count is out of.");

const fn standardize(default: bool) -> Control {
    Control::switch("standardize", "Standardize", default)
        .help("Rescales numeric features, and a continuous response, to mean 0 and standard deviation 1.")
}

pub const STANDARDIZE: Control = standardize(true);
pub const DEGREE: Control =
    Control::number("degree", "Degree", 1.0).range(1.0, 30.0).whole().help("Uses the powers of x from 1 up to this.");
pub const BUMPS: Control = Control::number("bumps", "Bumps", 0.0)
    .range(0.0, 100.0)
    .whole()
    .help("Replaces x by so many Gaussian bumps, evenly spaced along it.");
pub const TEST_SHARE: Control = Control::number("testShare", "Test share", 0.0)
    .range(0.0, 0.9)
    .help("The share of rows held out of training, to test the model on.");

pub const L2: Control = Control::number("l2", "L2 penalty λ", 0.0)
    .range(0.0, 1e100)
    .logarithmic()
    .help("Adds (λ/2)‖weights‖² to the loss, as a Gaussian prior does.");
pub const L1: Control = Control::number("l1", "L1 penalty", 0.0)
    .range(0.0, 1e100)
    .logarithmic()
    .help("Adds this times Σ|weight| to the loss, which drives small weights to zero.");

pub const KERNEL: Control =
    Control::choice("kernel", "Kernel", &[("rbf", "Gaussian (RBF)"), ("linear", "Linear"), ("quadratic", "Quadratic")])
        .help("How the machine measures the likeness of two rows.");
pub const GAMMA: Control = Control::number("gamma", "Kernel scale γ", 1.0)
    .range(1e-100, 1e100)
    .logarithmic()
    .help("The larger γ is, the more sharply the boundary can bend.");
pub const COST: Control = Control::number("cost", "Cost C", 1.0)
    .range(1e-12, 1e12)
    .logarithmic()
    .help("The price of a row inside the margin. The larger C is, the harder the margin.");

pub const HIDDEN_LAYERS: Control = Control::numbers("hiddenLayers", "Hidden layers", &[8.0, 8.0, 4.0])
    .range(1.0, 1e9)
    .whole()
    .items(0, 100, 1)
    .help("The number of units in each hidden layer.");
pub const ACTIVATION: Control = Control::choice(
    "activation",
    "Activation",
    &[("relu", "ReLU"), ("tanh", "tanh"), ("sigmoid", "Sigmoid"), ("linear", "Linear")],
)
.help("The function that each hidden unit applies to its weighted sum.");

pub const OPTIMIZER: Control = Control::choice(
    "optimizer",
    "Optimizer",
    &[
        ("sgd", "SGD"),
        ("momentum", "Momentum"),
        ("adam", "Adam"),
        ("line-search", "Line search"),
        ("newton", "Newton"),
        ("bfgs", "BFGS"),
    ],
)
.help("The last three use all rows, and need no rate.");
pub const RATE: Control = Control::number("rate", "Learning rate α", 0.1)
    .range(0.0, ANY)
    .logarithmic()
    .help("A step is α times the gradient.");
pub const DECAY: Control = Control::number("decay", "Rate decay β", 0.0)
    .range(0.0, 1.0)
    .logarithmic()
    .help("The share of the learning rate that is lost at each step.");
pub const MOMENTUM: Control = Control::number("momentum", "Momentum", 0.9)
    .range(0.0, 1.0)
    .help("The share of the last move that the momentum optimizer keeps.");
pub const BATCH: Control = Control::number("batch", "Batch size k", 128.0)
    .range(1.0, ANY)
    .whole()
    .logarithmic()
    .help("How many rows each step learns from.");
pub const EPOCHS: Control =
    Control::number("epochs", "Epochs N", 30.0).range(0.0, ANY).whole().help("Passes through all the rows.");
pub const SEED: Control = Control::number("seed", "Seed", 0.0)
    .range(0.0, u32::MAX as f64)
    .whole()
    .help("Fixes every random choice, so that the same seed gives the same result.");
pub const SHUFFLE: Control =
    Control::switch("shuffle", "Shuffle", true).help("Deals the rows into new batches for each epoch.");
pub const INIT: Control = Control::numbers("init", "Start", &[])
    .items(0, crate::model::MAX_PARAMETERS, 1)
    .help("The parameters at step 0. By default they are drawn from the seed.")
    .optional();
pub const SCHEME: Control = Control::choice(
    "scheme",
    "Starting weights",
    &[("default", "Default"), ("zero", "Zero"), ("uniform", "Uniform"), ("glorot", "Glorot"), ("he", "He")],
)
.help("How the starting weights are drawn.");
pub const SCALE: Control = Control::number("scale", "Starting scale", 1.0)
    .range(0.0, ANY)
    .logarithmic()
    .help("Multiplies the starting weights that are drawn.");

/// Both functions know every setting, so that one object serves for both. They differ only in `standardize`.
pub(super) static SHARED: &[Control] = &[
    MODEL,
    X,
    Y,
    CLASSES,
    RESPONSE,
    TRIALS.optional(),
    DEGREE,
    BUMPS,
    TEST_SHARE,
    L2,
    L1,
    KERNEL,
    GAMMA,
    COST,
    HIDDEN_LAYERS,
    ACTIVATION,
    OPTIMIZER,
    RATE,
    DECAY,
    MOMENTUM,
    BATCH,
    EPOCHS,
    SEED,
    SHUFFLE,
    INIT,
    SCHEME,
    SCALE,
];

pub(super) fn all(standardized: bool) -> impl Iterator<Item = &'static Control> {
    SHARED.iter().chain([if standardized { &STANDARDIZE } else { &const { standardize(false) } }])
}
