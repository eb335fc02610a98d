//! Where a run begins.

use libm::log;

use super::{Layout, Model, Objective, Problem};
use crate::random::{Random, Stream};

/// How the weights of dense layers are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Init {
    /// `Uniform` for a network, N(0, 0.1²) for a regression, and zero for the perceptron.
    #[default]
    Default,
    Zero,
    /// U(±1/√fan-in), biases too.
    Uniform,
    /// U(±√(6 / (fan-in + fan-out))), with biases at zero.
    Glorot,
    /// N(0, 2/fan-in), with biases at zero.
    He,
}

impl Init {
    pub const ALL: [Init; 5] = [Init::Default, Init::Zero, Init::Uniform, Init::Glorot, Init::He];

    pub fn name(self) -> &'static str {
        ["default", "zero", "uniform", "glorot", "he"][self as usize]
    }

    pub fn from_name(name: &str) -> Option<Init> {
        Init::ALL.into_iter().find(|init| init.name() == name)
    }

    fn fill(self, layout: &Layout, scale: f64, random: &mut Random, theta: &mut [f64]) {
        for layer in &layout.layers {
            let (fan_in, fan_out) = (layer.inputs.max(1) as f64, layer.outputs as f64);
            let mut draw = |is_bias: bool| match self {
                Init::Default => random.normal(0.0, 0.1),
                Init::Uniform => random.uniform(-1.0, 1.0) / f64::sqrt(fan_in),
                Init::Glorot if !is_bias => random.uniform(-1.0, 1.0) * f64::sqrt(6.0 / (fan_in + fan_out)),
                Init::He if !is_bias => random.normal(0.0, f64::sqrt(2.0 / fan_in)),
                _ => 0.0,
            };
            for from in 0..layer.inputs {
                (0..layer.outputs).for_each(|to| theta[layer.weight(from, to)] = scale * draw(false));
            }
            (0..layer.outputs).for_each(|to| theta[layer.bias(to)] = scale * draw(true));
        }
    }
}

impl Problem {
    /// Starting parameters. `init` and `scale` apply to weights; a distribution starts at a guess of about the
    /// data's size.
    pub fn start(&self, init: Init, scale: f64, seed: u32) -> Vec<f64> {
        let (model, data) = (self.model(), self.data());
        let mut random = Random::new(seed, Stream::Start);
        let mut theta = vec![0.0; self.dimension()];
        if let Some(layout) = model.layout(data.features.len()) {
            let init = match (init, model) {
                (Init::Default, Model::Network { .. }) => Init::Uniform,
                (Init::Default, Model::Perceptron) => Init::Zero,
                _ => init,
            };
            init.fill(&layout, scale, &mut random, &mut theta);
            return theta;
        }
        let average = |f: &dyn Fn(f64) -> f64| data.response.iter().map(|&y| f(y)).sum::<f64>() / data.rows() as f64;
        let positive = |size: f64| if size > 0.0 { size } else { 1.0 };
        let mean = average(&|y| y);
        match *model {
            Model::Poisson => theta[0] = positive(mean) * random.uniform(0.5, 1.5),
            Model::Exponential => theta[0] = random.uniform(0.5, 1.5) / positive(mean),
            Model::Normal => {
                let spread = positive(f64::sqrt(average(&|y| (y - mean) * (y - mean))));
                theta = vec![mean + spread * random.uniform(-1.0, 1.0), spread * random.uniform(1.0, 2.0)];
            }
            Model::Ordinal { classes } => {
                let (weights, cuts) = theta.split_at_mut(data.features.len());
                if init != Init::Zero {
                    weights.fill_with(|| scale * random.normal(0.0, 0.1));
                }
                // At a score of zero, these make every class equally likely.
                cuts.iter_mut().zip(1..).for_each(|(cut, j)| *cut = log(j as f64 / (classes - j) as f64));
            }
            _ => theta.fill_with(|| random.uniform(0.4, 0.6)),
        }
        theta
    }
}
