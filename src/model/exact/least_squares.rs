//! Linear regression in closed form (§12.3): least squares, ridge, and the Gaussian posterior.

use std::f64::consts::TAU;

use nalgebra::DMatrix;

use super::{Estimate, Factor, Flaw};
use crate::data::{Dataset, Units};
use crate::linalg::{corner, product, zeros};
use crate::random::Random;

/// Minimizes the mean of (y − μ)², plus (λ/2)‖weights‖².
pub fn least_squares(data: &Dataset, l2: f64) -> Result<Estimate, Flaw> {
    least_squares_in(&Units::same(data.features.len()), data, l2)
}

/// [`least_squares`], with the weights penalized and reported in other units than the data's.
pub fn least_squares_in(units: &Units, data: &Dataset, l2: f64) -> Result<Estimate, Flaw> {
    let rows = data.rows() as f64;
    let prior = (l2 > 0.0).then(|| units.prior(f64::sqrt(rows * l2 / 2.0)));
    let solved = Solved::new(data, prior.as_ref())?;
    let objective = solved.residual * solved.residual / rows;
    let freedom = rows - solved.centred.len() as f64;
    let root = (l2 == 0.0 && freedom > 0.0).then(|| solved.root.scale(solved.residual / f64::sqrt(freedom)));
    let estimate =
        Estimate { objective, centres: solved.centres, centred: solved.centred, root, ..Estimate::default() };
    let estimate = estimate.reported_in(units, false);
    let penalty: f64 = estimate.parameters[1..].iter().map(|weight| l2 / 2.0 * weight * weight).sum();
    let mse = (objective - penalty).max(0.0);
    Ok(Estimate { log_likelihood: -rows / 2.0 * (libm::log(TAU * mse) + 1.0), ..estimate })
}

/// The posterior of a linear model's parameters, under Gaussian noise and a Gaussian prior centred on 0.
#[derive(Clone, Debug)]
pub struct GaussianPosterior {
    solved: Solved,
    noise: f64,
}

impl GaussianPosterior {
    /// `noise` is σ, and the priors are standard deviations. With an infinite `intercept_prior`, the mean is the ridge
    /// solution at λ = 2σ²/(mτ²). With a finite one, even no rows at all will do.
    pub fn new(data: &Dataset, noise: f64, weight_prior: f64, intercept_prior: f64) -> Result<GaussianPosterior, Flaw> {
        let count = data.features.len();
        let mut prior = zeros(count + usize::from(intercept_prior.is_finite()), count + 1);
        (0..count).for_each(|j| prior[(j, j + 1)] = noise / weight_prior);
        if intercept_prior.is_finite() {
            prior[(count, 0)] = noise / intercept_prior;
        }
        Ok(GaussianPosterior { solved: Solved::new(data, Some(&prior))?, noise })
    }

    /// β₀, β₁, …: also the MAP.
    pub fn mean(&self) -> Vec<f64> {
        Units::shift(&self.solved.centres).convert(&self.solved.centred, false)
    }

    pub fn covariance(&self) -> DMatrix<f64> {
        let root = Units::shift(&self.solved.centres).convert_columns(&self.solved.root.scale(self.noise), false);
        product(&root, &root.transpose())
    }

    /// What the posterior says about y at these features.
    pub fn predictive(&self, features: &[f64]) -> Predictive {
        let at = |parameters: &[f64]| {
            let terms = features.iter().zip(&self.solved.centres).zip(&parameters[1..]);
            parameters[0] + terms.map(|((x, centre), weight)| (x - centre) * weight).sum::<f64>()
        };
        let leverage = self.solved.root.as_slice().chunks(features.len() + 1).map(at).fold(0.0, libm::hypot);
        let line_deviation = self.noise * leverage;
        Predictive {
            mean: at(&self.solved.centred),
            line_deviation,
            deviation: libm::hypot(line_deviation, self.noise),
        }
    }

    /// Parameters drawn from the posterior.
    pub fn sample(&self, random: &mut Random) -> Vec<f64> {
        let mut centred = self.solved.centred.clone();
        for direction in self.solved.root.as_slice().chunks(centred.len()) {
            let distance = random.normal(0.0, self.noise);
            centred.iter_mut().zip(direction).for_each(|(parameter, step)| *parameter += distance * step);
        }
        Units::shift(&self.solved.centres).convert(&centred, false)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Predictive {
    pub mean: f64,
    /// The standard deviation of μ.
    pub line_deviation: f64,
    /// The standard deviation of a new y, which adds the noise.
    pub deviation: f64,
}

/// The solution of Rβ = Qᵀy, for features less their centres.
#[derive(Clone, Debug)]
struct Solved {
    centres: Vec<f64>,
    centred: Vec<f64>,
    /// R⁻¹, so that (XᵀX)⁻¹ is this times its transpose.
    root: DMatrix<f64>,
    /// The length of y − Xβ, the prior's rows included.
    residual: f64,
}

impl Solved {
    fn new(data: &Dataset, prior: Option<&DMatrix<f64>>) -> Result<Solved, Flaw> {
        let features = data.features.iter().map(Vec::as_slice).collect();
        let Factor { mut centres, r, inverse, .. } = Factor::new(features, Some(&data.response), data.rows(), prior)?;
        let count = centres.len();
        // With y as the last column, the last column of R holds Qᵀy and then the residual.
        let mut centred: Vec<f64> = (0..count).map(|j| -inverse[(j, count)] / inverse[(count, count)]).collect();
        centred[0] += centres.pop().expect("the response has a centre");
        let root = corner(&inverse, count);
        Ok(Solved { centres, centred, root, residual: r[(count, count)] })
    }
}
