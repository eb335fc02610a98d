//! The lab's settings. Those that start unset are proposed from the table.

use crate::api::controls as api;
use crate::figure::panels::controls::{BATCH, DECAY, EPOCHS, L2, MOMENTUM, OPTIMIZER, RATE, SEED, SHUFFLE};
use crate::figure::panels::training::SHOW_STEP;
use crate::settings::Control;

const TABLES: &[(&str, &str)] = &[
    ("own", "Your table"),
    ("penguins", "Try the penguins"),
    ("ames", "Try Ames houses"),
    ("logistic", "Two bands"),
    ("network", "Bands and blobs"),
];

/// The settings that decide which columns there are.
const COLUMNS: &str = "data header delimiter";

pub const CONTROLS: &[Control] = &[
    // The page lays out the first two steps, and the boxes of the query, by itself.
    Control::choice("data", "Table", TABLES)
        .help("A built-in table, or the reader’s own.")
        .picks_table()
        .optional()
        .in_picture(),
    api::Y.resting_on(COLUMNS).in_picture(),
    api::X.resting_on(COLUMNS).in_picture(),
    api::MODEL.help("The first suits the response best.").resting_on("y").in_picture(),
    api::CLASSES.help("From first to last, with spaces between.").resting_on("y").in_picture(),
    api::TRIALS.resting_on("y").optional().in_picture(),
    api::DEGREE.range(1.0, 12.0).resting_on(COLUMNS).more(),
    Control::names("query", "Values", &[])
        .help("A value of each feature, to predict from.")
        .resting_on("x y")
        .optional()
        .view_only()
        .in_picture(),
    RATE.resting_on("model").optional(),
    EPOCHS.resting_on("model").optional(),
    api::TEST_SHARE.help("Rows held out, to test the model on."),
    SHOW_STEP,
    OPTIMIZER.resting_on("model").optional(),
    BATCH.more(),
    L2.resting_on("y"),
    DECAY,
    MOMENTUM,
    api::HIDDEN_LAYERS.range(1.0, 64.0).items(0, 6, 1).more(),
    api::ACTIVATION.more(),
    api::KERNEL,
    api::GAMMA.range(0.001, 100.0),
    api::COST.range(0.001, 1000.0),
    SEED,
    api::STANDARDIZE.more(),
    SHUFFLE,
];
