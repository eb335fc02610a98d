//! The settings of `train`, with the ranges that suit a slider.

use crate::api::controls as train;
use crate::settings::Control;

pub const RATE: Control = train::RATE.range(0.001, 10.0).logarithmic().main();
pub const BATCH: Control = train::BATCH.range(1.0, 4096.0).logarithmic().main();
pub const EPOCHS: Control = train::EPOCHS.range(1.0, 1000.0).logarithmic().main();
pub const DECAY: Control = train::DECAY.range(0.0, 0.5).logarithmic().more();
pub const MOMENTUM: Control = train::MOMENTUM.range(0.0, 0.99).more();
pub const L2: Control = train::L2
    .range(0.0, 10.0)
    .logarithmic()
    .more()
    .help("Adds half of λ times each squared weight to the loss, as a Gaussian prior does.");
pub const OPTIMIZER: Control = train::OPTIMIZER.more();
/// Only the optimizers that learn from batches.
pub const BATCH_OPTIMIZER: Control = OPTIMIZER
    .options(&[("sgd", "SGD"), ("momentum", "Momentum"), ("adam", "Adam")])
    .help("How a gradient becomes a step.");
pub const SEED: Control = train::SEED.more();
pub const SHUFFLE: Control = train::SHUFFLE.more();
