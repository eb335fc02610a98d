//! One point's trip through the network and back: backpropagation, with its numbers.

use super::diagram::unit_name;
use super::places::{Places, Unit};
use super::plane::window;
use super::rows::Rows;
use super::{Network, weights};
use crate::figure::panels::points::positions;
use crate::figure::prelude::*;
use crate::model::Pass;

pub struct Followed {
    /// Among the training rows.
    row: usize,
    is_backward: bool,
    /// What each unit gives, level by level from the features.
    values: Vec<Vec<f64>>,
    pass: Pass,
}

impl Followed {
    pub fn of(network: &Network, settings: &Settings) -> Option<Followed> {
        if settings.text("pass") == "off" {
            return None;
        }
        let data = &network.rows.training.inputs;
        let row = settings.count("row").min(data.rows()) - 1;
        let pass = network.model().pass(network.training.theta(), &data.row(row), data.response[row])?;
        let mut values = pass.values.clone();
        values.insert(0, data.row(row));
        Some(Followed { row, is_backward: settings.text("pass") == "backward", values, pass })
    }

    /// What the links show.
    pub fn quantity(&self) -> &'static str {
        if self.is_backward { "gradient" } else { "term" }
    }

    /// For each weight: going forward, the term that it adds to a sum; going back, its gradient.
    fn along_links(&self, network: &Network) -> Vec<f64> {
        let mut along = vec![0.0; self.pass.gradient.len()];
        for (layer, inputs) in network.layout.layers.iter().zip(&self.values) {
            for (from, input) in inputs.iter().enumerate() {
                for weight in (0..layer.outputs).map(|to| layer.weight(from, to)) {
                    let term = input * network.training.theta()[weight];
                    along[weight] = if self.is_backward { self.pass.gradient[weight] } else { term };
                }
            }
        }
        along
    }

    /// The same, scaled up to the size of large weights, since a gradient may be tiny. The square root keeps
    /// one large term from hiding all the others.
    pub fn strengths(&self, network: &Network) -> Vec<f64> {
        let along = self.along_links(network);
        let largest = peak(&along).max(f64::MIN_POSITIVE);
        along.iter().map(|value| 5.0 * (value.abs() / largest).sqrt().copysign(*value)).collect()
    }

    pub fn link_note(&self, network: &Network, parameter: usize) -> String {
        let formula = if self.is_backward { "gradient = input × δ" } else { "term = input × weight" };
        let target = unit_name(network, weights::target(network, parameter));
        format!("{target}: {formula} = {}", number(self.along_links(network)[parameter]))
    }

    /// Marks the point in each unit's picture and, where there is room, writes the unit's number beside it.
    pub fn annotate(&self, diagram: &mut Panel, places: &Places, network: &Network) {
        let (at, [x_axis, y_axis]) = (network.rows.training.plane.row(self.row), window(&network.rows.sample));
        let [across, up] = [x_axis.share(at[0]), y_axis.share(at[1])].map(|share| share.clamp(0.0, 1.0) - 0.5);
        for (level, column) in places.columns.iter().enumerate().filter(|(_, column)| column.size >= 12.0) {
            let spots = column.centres.iter().map(|[x, y]| [x + across * column.size, y + up * column.size]);
            diagram.dots(spots.collect(), Ink::Text).size(1.75);
            let numbers = match level.checked_sub(1) {
                _ if 2.0 * column.reach > column.size || places.pitch < column.size + 24.0 => continue,
                // A feature has no δ, and in a tight picture its value would run into the first layer's buttons.
                None if self.is_backward || places.pitch < column.size + 60.0 => continue,
                Some(layer) if self.is_backward => &self.pass.deltas[layer],
                _ => &self.values[level],
            };
            for (&[x, y], &value) in column.centres.iter().zip(numbers) {
                let text = significant(value, if value.abs() < 0.01 { 1 } else { 2 });
                let label = diagram.text([x, y], &text, Ink::Text).size(10.0).backed();
                match (level + 1 == places.columns.len(), numbers.len()) {
                    (true, 1) => label.nudged(0.0, column.reach + 10.0),
                    (true, _) => label.aligned(Align::End).nudged(-column.reach - 4.0, 0.0),
                    _ => label.aligned(Align::Start).nudged(column.reach + 4.0, 0.0),
                };
            }
        }
    }

    /// A knob on the point, which hops from row to row as it is dragged.
    pub fn offer_knob(&self, data: &mut Panel, rows: &Rows) {
        let points = positions(&rows.training.plane);
        let knob = data.handle("The followed point", points[self.row]).knob(Ink::Text);
        knob.on_drag(Direction::Any, move |settings, [x, y]| {
            let distance = |row: usize| (points[row][0] - x).powi(2) + (points[row][1] - y).powi(2);
            let nearest =
                (0..points.len()).fold(0, |best, row| if distance(row) < distance(best) { row } else { best });
            settings.put("row", nearest + 1);
        });
    }

    pub fn report(&self, network: &Network, view: &mut View) {
        let Pass { sums, values, deltas, loss, .. } = &self.pass;
        let (data, unit) = (&network.rows.training.inputs, network.training.loss_name().1);
        view.readout("pointLoss", "this point’s loss", *loss).unit(unit);
        let (label, other) = if self.is_backward { ("Go forward", "forward") } else { ("Go backward", "backward") };
        view.action(label, move |settings| settings.put("pass", other))
            .help("Switches between the values going forward and the slopes going back.");
        view.hint = match self.is_backward {
            true => {
                "[network]Beside each unit is its δ, the slope of this point’s loss in its sum. [data]Drag the knob to another point."
            }
            false => {
                "[network]Beside each unit is the value that it passes on for this point. [data]Drag the knob to another point."
            }
        };

        let (row, x, y) = (count(self.row + 1), vector(&self.values[0]), number(data.response[self.row]));
        let sheet = view.sheet("This point, forward and back").folded();
        sheet.line(format!("Row {row} has the features ⟦{x}⟧ and ⟦y = {y}⟧. Its loss is {}.", number(*loss)));
        sheet.line(
            "Forward, z is a unit’s bias plus its weighted inputs, and a is what it makes of z. Backward, δ is the \
             slope of the loss in z. A bias’s gradient is δ, and a weight’s is its input times δ."
                .into(),
        );
        sheet.head(&["", "z", "a", "δ"]);
        for (layer, sums) in sums.iter().enumerate() {
            for (index, &sum) in sums.iter().enumerate() {
                let name = unit_name(network, Unit { level: layer + 1, index });
                sheet.row(&name, &[sum, values[layer][index], deltas[layer][index]]);
            }
        }
    }
}
