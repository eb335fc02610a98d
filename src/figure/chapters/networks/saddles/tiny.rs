//! The smallest network with a saddle: μ = v tanh(wx). Its whole loss fits on a page.

use super::ground::Ground;
use super::slice::Slice;
use crate::figure::panels::path::trail;
use crate::figure::panels::regions::valley;
use crate::figure::prelude::*;
use crate::model::{Local, Surface};
use crate::run::Run;

pub const STEPS: usize = 200;
/// How far w and v run from 0.
pub const REACH: f64 = 1.8;
const ROWS: [Point; 8] =
    [[-3.2, -1.2], [-1.9, -1.1], [-1.0, -0.8], [-0.3, -0.2], [0.5, 0.5], [1.1, 0.8], [2.1, 1.2], [3.0, 1.1]];

/// The mean squared error, in (w, v).
pub fn loss() -> Surface {
    Surface::new(|w, v| {
        let (mut local, share) = (Local::default(), 2.0 / ROWS.len() as f64);
        for [x, y] in ROWS {
            let unit = libm::tanh(w * x);
            let (error, rise) = (v * unit - y, x * (1.0 - unit * unit));
            local.value += share * error * error / 2.0;
            local.gradient[0] += share * error * v * rise;
            local.gradient[1] += share * error * unit;
            local.hessian[0] += share * v * rise * (v * rise - 2.0 * error * x * unit);
            local.hessian[1] += share * rise * (v * unit + error);
            local.hessian[2] += share * unit * unit;
        }
        local
    })
}

/// The contours, the path so far, and the line of the slice.
pub fn landscape(area: Area, inputs: &Inputs, run: &Run, ground: &Ground, slice: &Slice) -> Result<Panel> {
    let mut panel =
        Panel::new(area, Axis::new("inner weight w", -REACH, REACH), Axis::new("outer weight v", -REACH, REACH));
    let field = inputs.remember("contours", &[], || {
        let (places, loss) = (Axis::new("", -REACH, REACH).padded(0.02).samples(72), loss());
        Ok(Grid { xs: places.clone(), ys: places }.sample(&|w, v| loss.at(w, v).value))
    })?;
    valley(&mut panel, &field, &[4.5, 3.0, 2.0, 1.3, 0.95, 0.75, 0.45, 0.2, 0.07, 0.02], Ink::Blue);
    let pair = |theta: &[f64]| [theta[0], theta[1]];
    let [from, to] = slice.ends().map(|distance| pair(&slice.at(distance)));
    panel.segment(from, to, Ink::Teal);
    panel.text([0, 1].map(|i| 0.8 * from[i] + 0.2 * to[i]), "slice", Ink::Teal).backed();
    for minimum in [[0.79, 1.2], [-0.79, -1.2]] {
        panel.dot(minimum, Ink::Text).shaped(Marker::Star).size(4.0);
        panel.text(minimum, "minimum", Ink::Text).right();
    }
    panel.dot([0.0, 0.0], Ink::Text).hollow().size(8.0);
    panel.text([0.0, 0.0], "saddle", Ink::Text).right().nudged(6.0, 8.0);
    trail(&mut panel, run.path().iter().map(|waypoint| pair(waypoint.theta)).collect(), Ink::Magenta);
    if slice.twin.is_some() {
        panel.dot([-ground.theta[0], -ground.theta[1]], Ink::Magenta).hollow().named("twin");
    }
    let start = pair(inputs.numbers("init"));
    panel.text(start, "start", Ink::Magenta).nudged(0.0, -18.0);
    panel.handle("The start", start).knob(Ink::Magenta).sets_pair("init");
    Ok(panel)
}
