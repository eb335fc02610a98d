//! The figure's settings, and the buttons that change many of them at once.

use super::features::FEATURES;
use super::rows::{MOST_CLASSES, Rows};
use crate::api::controls::{ACTIVATION, HIDDEN_LAYERS, INIT, L1, RESPONSE, SCALE, SCHEME, TEST_SHARE};
use crate::data::generate::BANDS_AND_BLOBS_NOISE;
use crate::figure::panels::controls::{BATCH, BATCH_OPTIMIZER, DECAY, EPOCHS, L2, MOMENTUM, RATE, SEED, SHUFFLE};
use crate::figure::panels::editing::{CLASS_POINTS, TOOL};
use crate::figure::panels::regions::REGIONS;
use crate::figure::panels::training::{LIGHT_BATCH, MOMENTS, SHOW_STEP, SURPRISAL};
use crate::figure::prelude::*;

pub const MOST_LAYERS: usize = 6;
pub const MOST_UNITS: f64 = 64.0;

const PATTERNS: &[(&str, &str)] = &[
    ("chapter", "Bands and blobs"),
    ("circle", "Circle"),
    ("xor", "XOR"),
    ("blobs", "Blobs"),
    ("spiral", "Spiral"),
    ("plane", "Plane (regression)"),
    ("bumps", "Bumps (regression)"),
    ("painted", "Painted by you"),
];

/// The classes come last, so that those which are not in use can be left off.
const TOOLS: &[(&str, &str)] = &[
    ("look", "Reads a point"),
    ("move", "Moves a point"),
    ("erase", "Erases"),
    ("0", "Paints class 0"),
    ("1", "Paints class 1"),
    ("2", "Paints class 2"),
    ("3", "Paints class 3"),
    ("4", "Paints class 4"),
    ("5", "Paints class 5"),
];

pub const CONTROLS: &[Control] = &[
    RATE.help("Sets the size of each step."),
    Control::choice("pattern", "Data", PATTERNS).help("The points to learn from."),
    ACTIVATION.help("What a unit does to its weighted sum."),
    EPOCHS.starting_at(80.0),
    Control::names("features", "Features", &["x1", "x2"])
        .options(FEATURES)
        .help("What the first layer is given.")
        .more(),
    HIDDEN_LAYERS.range(1.0, MOST_UNITS).items(0, MOST_LAYERS, 1).more(),
    Control::number("noise", "Noise", BANDS_AND_BLOBS_NOISE)
        .range(0.0, 0.5)
        .help("The scatter’s standard deviation.")
        .more(),
    Control::number("rows", "Points m", 3072.0)
        .range(12.0, 4000.0)
        .whole()
        .logarithmic()
        .help("How many there are, test points included.")
        .more(),
    Control::number("classCount", "Classes", 2.0)
        .range(2.0, MOST_CLASSES as f64)
        .whole()
        .help("From three up, the last layer is a softmax.")
        .more(),
    TEST_SHARE.more(),
    RESPONSE.more(),
    BATCH_OPTIMIZER,
    MOMENTUM,
    BATCH.more(),
    DECAY,
    L2,
    L1.range(0.0, 10.0)
        .more()
        .help("Adds this times each weight’s size to the loss, which drives small weights to zero."),
    SCHEME.more(),
    SCALE.range(0.0, 100.0).more(),
    REGIONS.more(),
    Control::choice("pass", "Follow a point", &[("off", "No"), ("forward", "Forward"), ("backward", "Backward")])
        .help("One point’s values on the way in, or its gradients on the way back.")
        .view_only()
        .more(),
    Control::number("row", "Point to follow", 1.0)
        .range(1.0, 1e7)
        .whole()
        .help("Its place among the training rows.")
        .view_only()
        .more(),
    TOOL.options(TOOLS).starting_on("look").more(),
    SEED.starting_at(10.0).help("Fixes the starting weights and the batches."),
    Control { name: "sampleSeed", ..SEED }
        .label("Seed of the data")
        .help("Fixes the points, and which are kept for testing."),
    INIT.label("Start θ₀").more(),
    MOMENTS.more(),
    SURPRISAL.more(),
    LIGHT_BATCH.more(),
    SHOW_STEP.more(),
    SHUFFLE,
    Control::switch("showTest", "Show test points", true).help("They are drawn hollow.").view_only().more(),
    Control::switch("frozen", "Hold the weights", false).help("Stays at the start, to set weights by hand.").more(),
    Control::number("weight", "Chosen weight", 0.0)
        .range(0.0, 1e6)
        .whole()
        .help("The place in θ, from 0, of the weight or bias on the slider.")
        .optional()
        .view_only()
        .in_picture(),
    Control::numbers("pinned", "Pinned run", &[])
        .range(0.0, 1e12)
        .items(0, 500, 2)
        .help("Pairs of a step and a loss, drawn as a ghost curve.")
        .optional()
        .view_only()
        .in_picture(),
    CLASS_POINTS,
];

const SPIRAL: &str = "pattern=spiral&rows=1200&noise=0.05&testShare=0.25&hiddenLayers=12 12&activation=tanh&optimizer=adam&rate=0.02&batch=64&epochs=150";
/// A few painted points make few steps an epoch, so they get more epochs and a quicker optimizer.
const PAINTING: &str = "pattern=painted&tool=0&optimizer=adam&rate=0.02&epochs=300";

/// Adds the presets, and hides the controls that mean nothing for these rows.
pub fn offer(inputs: &Inputs, view: &mut View, rows: &Rows) {
    let (is_made, pattern) = (inputs.table().is_none(), inputs.text("pattern"));
    let is_painted = inputs.given("points") || pattern == "painted";
    if is_made {
        view.action("Learn the spiral", |settings| preset(settings, SPIRAL))
            .help("Sets up data and a network that can learn two spiral arms.");
    }
    if is_made && !is_painted {
        view.action("Paint your own", |settings| preset(settings, PAINTING))
            .help("Clears the plane, for you to paint points on.");
    }
    view.only_if(is_made && !inputs.given("points"), &["pattern"]);
    view.only_if(is_made && !is_painted, &["noise", "rows"]);
    view.only_if(is_made && (is_painted || matches!(pattern, "circle" | "blobs" | "spiral")), &["classCount"]);
    view.only_if(!is_made, &["response"]);
    view.only_if(!rows.sample.classes.is_empty(), &["regions", "tool"]);
    view.only_if(rows.test.plane.rows() > 0, &["showTest"]);
    let is_following = inputs.text("pass") != "off";
    view.only_if(is_following, &["row"]);
    match is_following {
        _ if rows.sample.data.rows() == 0 => {}
        true => view.action("Stop following", |settings| settings.put("pass", "off")).help("Shows the weights again."),
        false => view
            .action("Follow a point", |settings| {
                settings.put("pass", "forward");
                settings.put("moments", Value::Unset);
            })
            .help("Shows one point’s values at every unit."),
    }
    let tools = TOOLS.iter().take(3 + rows.sample.classes.len());
    view.offer("tool", tools.map(|tool| tool.0.into()).collect());
}

/// Starts afresh, except that a pinned run stays to be compared with.
fn preset(settings: &mut Settings, changes: &str) {
    for control in CONTROLS.iter().filter(|control| control.name != "pinned") {
        settings.put(control.name, Value::Unset);
    }
    for (name, value) in form_urlencoded::parse(changes.as_bytes()) {
        settings.put(&name, &*value);
    }
}
