//! The slope and the curvatures of the loss at one θ, and what they let us call that place.

use libm::log10;
use nalgebra::DMatrix;

use crate::Code;
use crate::figure::prelude::*;
use crate::format::power_of_ten;
use crate::linalg::{Eigen, dot, symmetric_eigen};
use crate::model::{Batch, Objective};

/// The ground is level where the gradient is shorter than this.
const LEVEL: f64 = 1e-3;
/// An eigenvalue nearer to 0 than this has no sign.
const FLAT: f64 = 1e-6;

pub struct Ground {
    pub theta: Vec<f64>,
    pub loss: f64,
    pub gradient: Vec<f64>,
    pub eigen: Eigen,
}

impl Ground {
    pub fn at(objective: &dyn Objective, theta: Vec<f64>, hessian: Result<DMatrix<f64>>) -> Result<Ground> {
        let mut gradient = vec![0.0; theta.len()];
        let loss = objective.evaluate(&theta, Batch::All, &mut gradient);
        let eigen = symmetric_eigen(hessian?)
            .ok_or_else(|| Code::TooLarge.because("The curvature here is too great to compute. Try another step."))?;
        Ok(Ground { theta, loss, gradient, eigen })
    }

    /// Adds the readouts and the description, and gives the verdict.
    pub fn report(&self, view: &mut View, unit: &'static str) -> &'static str {
        let (values, slope) = (&self.eigen.values, f64::sqrt(dot(&self.gradient, &self.gradient)));
        let [down, up] = [-1.0, 1.0].map(|sign| values.iter().filter(|&value| sign * value > FLAT).count());
        let (is_level, flat) = (slope < LEVEL, values.len() - down - up);
        let is_saddle = is_level && down > 0 && up > 0;
        let verdict = match is_level {
            false => "Still on a slope",
            true if is_saddle => "At a saddle",
            true if up == values.len() => "At a minimum",
            true => "Level, and flat in some directions",
        };
        view.parameters.clone_from(&self.theta);
        view.readout("objective", "loss", self.loss).unit(unit).ink(Ink::Magenta);
        view.readout("gradient", "gradient ⟦‖∇J‖⟧", slope);
        view.readout("lowest", "lowest eigenvalue", values[0]);
        view.readout("highest", "highest eigenvalue", values[values.len() - 1]);
        for (name, label, found) in [
            ("negative", "negative eigenvalues", down),
            ("flat", "eigenvalues within ⟦10⁻⁶⟧ of 0", flat),
            ("positive", "positive eigenvalues", up),
        ] {
            view.readout(name, label, found as f64).minor();
        }
        view.readout("saddle", "a saddle", is_saddle.into())
            .printed(if is_saddle { "yes" } else { "no" }.into())
            .minor();
        view.describe(&format!(
            "{verdict}: the gradient has length {}. Of the Hessian’s eigenvalues, {down} below zero, {flat} at it and {up} above.",
            number(slope)
        ));
        verdict
    }

    /// Every eigenvalue as a stem, on a scale of powers of ten that runs both ways from 0.
    pub fn spectrum(&self, area: Area, chosen: Option<usize>) -> Panel {
        let values = &self.eigen.values;
        let height = |value: f64| log10(value.abs() / FLAT).max(0.0).copysign(value);
        let tick = |at: i32| {
            let power = power_of_ten(at.abs() - 6);
            Tick {
                at: at.into(),
                label: if at == 0 { "0".into() } else { [if at < 0 { "−" } else { "" }, &power].concat() },
            }
        };
        let y = Axis::new("the Hessian’s eigenvalues", -7.0, 9.0).ticked((-3..=4).map(|half| tick(2 * half)).collect());
        let mut panel = Panel::new(area, Axis::new("from lowest to highest", -1.0, values.len() as f64 + 2.0), y);
        let top = |index: usize| [index as f64 + 1.0, height(values[index])];
        panel.horizontal(0.0, Ink::Muted).named("0");
        for (sign, words, across) in [(-1.0, "curve down", 0.42), (1.0, "curve up", 0.45)] {
            let stems = (0..values.len()).filter(|&index| sign * values[index] > FLAT);
            let stems: Vec<_> = stems.map(|index| vec![[top(index)[0], 0.0], top(index)]).collect();
            let place = [panel.x().value_at(across), 3.0 * sign];
            panel.text(place, &format!("{} {words}", stems.len()), Ink::of_sign(sign)).backed();
            panel.lines(stems, Ink::of_sign(sign)).size(1.5).named("eigenvalue");
        }
        if let Some(index) = chosen {
            panel.dot(top(index), Ink::Teal).hollow().size(6.0).named("sliced along");
        }
        panel.on_stroke("slice along an eigenvector", |settings, _, [rank, _]| {
            settings.put("direction", "eigenvector");
            settings.put("eigenvector", rank);
        });
        panel
    }
}
