//! The loss along one straight line through θ.

use super::ground::Ground;
use crate::figure::prelude::*;
use crate::linalg::{add_scaled, dot};
use crate::model::{Objective, Problem};
use crate::random::{Random, Stream};

pub const DIRECTIONS: &[(&str, &str)] = &[
    ("lowest", "Lowest curvature"),
    ("highest", "Highest curvature"),
    ("eigenvector", "Any eigenvector"),
    ("downhill", "Steepest descent"),
    ("random", "A random direction"),
    ("twin", "The way to θ’s twin"),
];

/// Other parameters that make exactly the same predictions. Since tanh is odd, the tiny network can change both its
/// signs. A larger one can list the units of its first layer backwards.
pub fn twin(theta: &[f64], problem: Option<&Problem>) -> Vec<f64> {
    let Some(layout) = problem.and_then(|problem| problem.model().layout(2)) else { return vec![-theta[0], -theta[1]] };
    let (first, second, mut twin) = (&layout.layers[0], &layout.layers[1], theta.to_vec());
    for unit in 0..first.outputs / 2 {
        let other = first.outputs - 1 - unit;
        twin.swap(first.bias(unit), first.bias(other));
        (0..first.inputs).for_each(|from| twin.swap(first.weight(from, unit), first.weight(from, other)));
        (0..second.outputs).for_each(|to| twin.swap(second.weight(unit, to), second.weight(other, to)));
    }
    twin
}

pub struct Slice<'a> {
    ground: &'a Ground,
    /// A unit vector.
    direction: Vec<f64>,
    /// Its place among the eigenvectors, if it is one.
    pub eigenvector: Option<usize>,
    /// How far away the twin is, if the slice leads there.
    pub twin: Option<f64>,
}

impl Slice<'_> {
    pub fn choose<'a>(inputs: &Inputs, ground: &'a Ground, twin: &[f64]) -> Slice<'a> {
        let (name, theta, last) = (inputs.text("direction"), &ground.theta, ground.theta.len() - 1);
        let eigenvector = match name {
            "lowest" => Some(0),
            "highest" => Some(last),
            "eigenvector" => Some(last.min(inputs.count("eigenvector") - 1)),
            _ => None,
        };
        let (mut random, vector) =
            (Random::new(inputs.seed("seed"), Stream::Sample), &ground.eigen.vectors[eigenvector.unwrap_or(0)]);
        // An eigenvector's sign is arbitrary. Tying it to θ keeps the picture from flipping as the run plays.
        let sign = dot(vector, theta).signum();
        let entry = |index: usize| match name {
            "downhill" => -ground.gradient[index],
            "random" => random.normal(0.0, 1.0),
            "twin" => twin[index] - theta[index],
            _ => sign * vector[index],
        };
        let way: Vec<f64> = (0..=last).map(entry).collect();
        let length = f64::sqrt(dot(&way, &way));
        let direction = if length > 0.0 { way.iter().map(|entry| entry / length).collect() } else { vector.clone() };
        Slice { ground, direction, eigenvector, twin: (name == "twin").then_some(length) }
    }

    /// The distances from θ at which the slice begins and ends.
    pub fn ends(&self) -> [f64; 2] {
        self.twin.map_or([-1.5, 1.5], |far| [-0.2 * far - 0.3, 1.2 * far + 0.3])
    }

    pub fn at(&self, distance: f64) -> Vec<f64> {
        let mut theta = self.ground.theta.clone();
        add_scaled(&mut theta, distance, &self.direction);
        theta
    }

    pub fn panel(&self, area: Area, mut y: Axis, objective: &dyn Objective, view: &mut View) -> Panel {
        let (Ground { loss, gradient, eigen, .. }, [from, to]) = (self.ground, self.ends());
        let x = Axis::new("distance from θ", from, to);
        let height = |distance: f64| [distance, objective.value(&self.at(distance))];
        // Each point of a large network's slice takes a pass through all the rows, so there are few. They crowd
        // round θ, where the floor of a valley is.
        let shares = Axis::new("", -1.0, 1.0).samples(if objective.rows() > 1 { 25 } else { 81 });
        let spread = |share: f64| {
            if self.twin.is_some() { x.value_at(0.5 + share / 2.0) } else { to * share * (0.2 + 0.8 * share.abs()) }
        };
        let curve: Vec<Point> = shares.into_iter().map(|share| height(spread(share))).collect();
        let ridge = self.twin.map(|far| height(far / 2.0));
        y.max = y.max.max(1.2 * loss).max(ridge.map_or(0.0, |[_, top]| 1.3 * top));
        let mut panel = Panel::new(area, x, y);

        let along = |vector: &[f64]| dot(vector, &self.direction);
        let bend: f64 =
            eigen.values.iter().zip(&eigen.vectors).map(|(value, vector)| value * along(vector) * along(vector)).sum();
        view.readout("curvature", "slice’s curvature", bend).ink(Ink::Teal);
        panel.line(curve, Ink::Teal).named("slice");
        if let Some(ridge) = ridge {
            let twin = height(2.0 * ridge[0]);
            panel.dot(twin, Ink::Magenta).hollow();
            panel.text(twin, "twin", Ink::Magenta).nudged(0.0, -17.0);
            view.readout("halfway", "loss halfway to the twin", ridge[1]).minor();
            view.readout("twinLoss", "the twin’s loss", twin[1]).minor();
        } else {
            let slope = along(gradient);
            panel.curve(&|t| loss + t * (slope + t * bend / 2.0), Ink::Muted).dashed().size(1.0).named("parabola");
            if !view.is_narrow() {
                panel.key(Swatch::Line, Ink::Teal, "slice");
                panel.key(Swatch::Dashes, Ink::Muted, "parabola");
            }
        }
        panel.dot([0.0, *loss], Ink::Magenta).named("θ");
        panel
    }
}
