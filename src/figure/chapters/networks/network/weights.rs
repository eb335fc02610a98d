//! Setting weights by hand. An edit makes the network on show the start of a new run, and holds it there, so that
//! the reader sees what that one weight does before training takes over.

use super::Network;
use super::places::{Places, Unit};
use crate::figure::panels::narration::parameter_name;
use crate::figure::prelude::*;
use crate::model::Layout;

const TYPED: Control =
    Control::number("entry", "Weight’s value", 0.0).range(-1e6, 1e6).help("Moves the knob to an exact place.");

/// The place in θ of the weight or bias on the slider.
pub fn chosen(network: &Network, settings: &Settings) -> Option<usize> {
    let parameter = settings.given("weight").then(|| settings.count("weight"));
    parameter.filter(|&parameter| parameter < network.training.theta().len())
}

/// The unit whose sum a parameter goes into.
pub fn target(network: &Network, parameter: usize) -> Unit {
    let layers = &network.layout.layers;
    let level = layers.iter().take_while(|layer| layer.weight(0, 0) <= parameter).count();
    Unit { level, index: (parameter - layers[level - 1].weight(0, 0)) % layers[level - 1].outputs }
}

/// "W₂[3, 1] = −0.25".
pub fn written(network: &Network, parameter: usize) -> String {
    let name = parameter_name(network.model(), network.rows.features.len(), parameter);
    format!("{name} = {}", number(network.training.theta()[parameter]))
}

/// Pressing a link chooses its weight, and pressing a unit its bias.
pub fn offer_choice(diagram: &mut Panel, places: Places, layout: Layout) {
    diagram.on_tap("choose a weight, or a unit’s bias", move |settings, at| {
        let bias = places.unit_at(at).filter(|unit| unit.level > 0).map(|unit| layout.bias(unit.level - 1, unit.index));
        let parameter = bias.or_else(|| places.link_at(at).map(|link| link.parameter));
        settings.put("weight", parameter.map_or(Value::Unset, Value::from));
    });
}

pub fn slider(network: &Network, settings: &Settings, view: &mut View) {
    let Some(parameter) = chosen(network, settings) else { return };
    // Six decimals change nothing that can be seen, and keep a link short.
    let theta: Vec<f64> = network.training.theta().iter().map(|value| (value * 1e6).round() / 1e6).collect();
    let value = theta[parameter];
    let reach = 5.0 * (value.abs() / 5.0).ceil().max(1.0);
    let [area] = view.row_in_pixels(62.0, [slot("weight", 1.0).narrow(62.0)]);
    let heading = Axis::new(&written(network, parameter), 0.0, 1.0).ticked(Vec::new());
    let mut panel = Panel::new(area, Axis::new("", -reach, reach), heading);
    panel.segment([0.0, 0.5], [value, 0.5], Ink::of_sign(value)).size(3.0).named("the chosen weight");
    let knob = panel.handle("The chosen weight", [value, 0.5]).knob(Ink::of_sign(value));
    knob.typed = Some(&TYPED);
    knob.on_drag(Direction::Across, move |settings, [value, _]| {
        let mut start = theta.clone();
        start[parameter] = value;
        settings.put("init", start);
        settings.put("frozen", true);
    });
    view.add(panel);
    view.hint = "[weight]Drag the knob to change the weight. [network]Press an empty part of the diagram to put the slider away.";
}

pub fn offer(network: &Network, settings: &Settings, view: &mut View) {
    let (theta, start) = (network.training.theta(), settings.numbers("init"));
    if let Some(parameter) = chosen(network, settings) {
        view.readout("weight", "chosen weight", theta[parameter]).minor();
    }
    if settings.switch("frozen") {
        view.action("Train from here", |settings| settings.put("frozen", false))
            .help("Runs descent from the weights that you have set.");
    }
    if start.len() == theta.len() {
        view.action("Forget my weights", forget).help("Goes back to a start drawn from the seed.");
        view.only_if(false, &["scheme", "scale"]);
    } else if settings.given("init") {
        let (given, needed) = (counted(start.len(), "starting weight"), counted(theta.len(), "parameter"));
        view.notice(&format!("You gave {given}, but this network has {needed}, so it starts from the seed."))
            .cure("Forget my weights", forget);
    }
}

pub fn forget(settings: &mut Settings) {
    ["init", "frozen", "weight"].into_iter().for_each(|name| settings.put(name, Value::Unset));
}
