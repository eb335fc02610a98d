//! A loss given by a formula in two parameters, for watching optimizers at work.

use std::rc::Rc;

use nalgebra::DMatrix;

use super::{Batch, Objective};
use crate::Result;

/// A surface's height and derivatives at one point.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Local {
    pub value: f64,
    pub gradient: [f64; 2],
    /// ∂²/∂x², ∂²/∂x∂y and ∂²/∂y².
    pub hessian: [f64; 3],
}

#[derive(Clone)]
pub struct Surface(Rc<dyn Fn(f64, f64) -> Local>);

impl Surface {
    pub fn new(formula: impl Fn(f64, f64) -> Local + 'static) -> Surface {
        Surface(Rc::new(formula))
    }

    /// ½(a x² + b y²): a bowl, a straight ravine where a and b are far apart, or a saddle where their signs differ.
    pub fn quadratic(a: f64, b: f64) -> Surface {
        Surface::new(move |x, y| Local {
            value: 0.5 * (a * x * x + b * y * y),
            gradient: [a * x, b * y],
            hessian: [a, 0.0, b],
        })
    }

    /// Rosenbrock's curved ravine (1 − x)² + walls · (y − x²)², lowest at (1, 1).
    pub fn ravine(walls: f64) -> Surface {
        Surface::new(move |x, y| {
            let (along, across) = (1.0 - x, y - x * x);
            Local {
                value: along * along + walls * across * across,
                gradient: [-2.0 * along - 4.0 * walls * x * across, 2.0 * walls * across],
                hessian: [2.0 + walls * (8.0 * x * x - 4.0 * across), -4.0 * walls * x, 2.0 * walls],
            }
        })
    }

    /// ½x² + ¼(y² − 1)²: a saddle at the origin, between minima at (0, ±1).
    pub fn saddle() -> Surface {
        Surface::new(|x, y| {
            let well = y * y - 1.0;
            Local {
                value: 0.5 * x * x + 0.25 * well * well,
                gradient: [x, y * well],
                hessian: [1.0, 0.0, 3.0 * well + 2.0],
            }
        })
    }

    /// The mean of (σ(β₀ + β₁x) − y)² over the rows. Unlike the cross entropy, it is not convex.
    pub fn squared_sigmoid(x: Vec<f64>, y: Vec<f64>) -> Surface {
        Surface::new(move |intercept, weight| {
            let (mut local, share) = (Local::default(), 1.0 / x.len() as f64);
            for (&x, &y) in x.iter().zip(&y) {
                let mean = super::sigmoid(intercept + weight * x);
                let (error, rise) = (mean - y, mean * (1.0 - mean));
                let slope = 2.0 * share * error * rise;
                let bend = 2.0 * share * rise * (rise + error * (1.0 - 2.0 * mean));
                let ([g0, g1], [h00, h01, h11]) = (local.gradient, local.hessian);
                local = Local {
                    value: local.value + share * error * error,
                    gradient: [g0 + slope, g1 + slope * x],
                    hessian: [h00 + bend, h01 + bend * x, h11 + bend * x * x],
                };
            }
            local
        })
    }

    pub fn at(&self, x: f64, y: f64) -> Local {
        (self.0)(x, y)
    }
}

impl Objective for Surface {
    fn rows(&self) -> usize {
        1
    }

    fn dimension(&self) -> usize {
        2
    }

    fn evaluate(&self, theta: &[f64], _: Batch, gradient: &mut [f64]) -> f64 {
        let local = self.at(theta[0], theta[1]);
        gradient.copy_from_slice(&local.gradient);
        local.value
    }

    fn value(&self, theta: &[f64]) -> f64 {
        self.at(theta[0], theta[1]).value
    }

    fn hessian(&self, theta: &[f64]) -> Result<DMatrix<f64>> {
        let [xx, xy, yy] = self.at(theta[0], theta[1]).hessian;
        Ok(DMatrix::from_vec(2, 2, vec![xx, xy, xy, yy]))
    }
}
