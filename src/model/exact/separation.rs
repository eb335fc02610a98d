//! Whether a classifier's likelihood has a maximum.
//!
//! Each row asks that its own class outscore each rival: aᵀθ ≥ 0, for a vector a made from the row. If some θ grants
//! every such wish, and at least one strictly, then the likelihood rises for ever along θ. By Stiemke's lemma there is
//! no such θ exactly when positive multiples of the vectors a can sum to zero. So we look for the shortest sum with
//! multiples of at least 1, by Lawson and Hanson's non-negative least squares. It is either zero, or itself such a θ.

use super::{Factor, Flaw};
use crate::data::Dataset;
use crate::linalg::{add_scaled, dot};

/// With whitened features the shortest sum is either zero or longer than about 1, so this is no fine judgement.
const NOTHING: f64 = 1e-3;
/// Multiplications to spend on finding out which features are to blame.
const BLAME_BUDGET: f64 = 2e8;

/// The features that separate the classes, completely or with ties on the boundary. `None` where the MLE exists.
///
/// `ordered` classes are those of ordinal regression. Otherwise the model is logistic or softmax.
pub fn separation(data: &Dataset, classes: usize, ordered: bool) -> Option<Vec<usize>> {
    let separate = |features: &[usize]| separating(data, features.to_vec(), classes, ordered || classes == 2);
    let mut blamed = separate(&(0..data.features.len()).collect::<Vec<_>>())?;
    let alone: Vec<usize> = blamed.iter().copied().filter(|&feature| separate(&[feature]).is_some()).collect();
    if !alone.is_empty() {
        return Some(alone);
    }
    if data.rows() as f64 * ((blamed.len() * classes).pow(2) * blamed.len()) as f64 <= BLAME_BUDGET {
        for spared in blamed.clone().into_iter().rev() {
            let rest: Vec<usize> = blamed.iter().copied().filter(|&feature| feature != spared).collect();
            blamed = separate(&rest).unwrap_or(blamed);
        }
    }
    Some(blamed)
}

/// Those of `features` that have a part in some separating θ.
fn separating(data: &Dataset, mut features: Vec<usize>, classes: usize, ordered: bool) -> Option<Vec<usize>> {
    let factor = loop {
        match Factor::new(features.iter().map(|&j| &data.features[j][..]).collect(), None, data.rows(), None) {
            Ok(factor) => break factor,
            // A redundant feature adds no boundary that the others cannot draw.
            Err(Flaw::Collinear { feature, .. }) => features.remove(feature),
            Err(Flaw::TooFewRows { .. }) => features.pop()?,
            Err(_) => return None,
        };
    };
    let wishes = Wishes { features: factor.whitened(), response: &data.response, classes, ordered };
    // Rows that lie on the boundary but for rounding are ties.
    let slack = 16.0 * (0..=features.len()).map(|j| factor.rounding(j, true)).fold(1e-15, f64::max);
    let theta = wishes.shortest_sum(slack)?;
    let count = features.len();
    let matters = |j: usize| {
        let row: Vec<f64> = (1..=count).map(|k| factor.inverse[(j + 1, k)]).collect();
        let mut weights = theta[classes..].chunks(count);
        weights.any(|weights| dot(&row, weights).abs() > 1e-7 * crate::linalg::norm(&row))
    };
    Some((0..count).filter(|&j| matters(j)).map(|j| features[j]).collect())
}

/// θ is an offset for each class, then the weights: one set for each class or, if they are ordered, one for all.
/// An ordered class's offset is the cut point above it.
struct Wishes<'a> {
    features: Vec<Vec<f64>>,
    response: &'a [f64],
    classes: usize,
    ordered: bool,
}

impl Wishes<'_> {
    fn sets(&self) -> usize {
        if self.ordered { 1 } else { self.classes }
    }

    /// Visits each row with each of its rivals. An ordered class's rivals are its neighbours.
    fn each(&self, visit: &mut dyn FnMut(usize, usize, usize)) {
        for (row, &class) in self.response.iter().enumerate() {
            let class = class as usize;
            let reach = if self.ordered { 1 } else { self.classes };
            for rival in class.saturating_sub(reach)..self.classes.min(class + reach + 1) {
                if rival != class {
                    visit(row, class, rival);
                }
            }
        }
    }

    /// Adds the vector a of one wish to `sum`.
    fn add(&self, sum: &mut [f64], row: usize, class: usize, rival: usize) {
        let (offsets, weights) = sum.split_at_mut(self.classes);
        let mut add_row = |set: usize, sign: f64| {
            let weights = &mut weights[set * self.features.len()..];
            weights.iter_mut().zip(&self.features).for_each(|(weight, column)| *weight += sign * column[row]);
        };
        if self.ordered {
            let sign = class as f64 - rival as f64;
            offsets[class.min(rival)] -= sign;
            add_row(0, sign);
        } else {
            (offsets[class], offsets[rival]) = (offsets[class] + 1.0, offsets[rival] - 1.0);
            add_row(class, 1.0);
            add_row(rival, -1.0);
        }
    }

    /// The vector a of the wish that θ denies most, if any is denied by more than `slack`.
    fn most_denied(&self, theta: &[f64], slack: f64) -> Option<Vec<f64>> {
        let mut scores = vec![vec![0.0; self.response.len()]; self.sets()];
        for (index, &weight) in theta[self.classes..].iter().enumerate() {
            add_scaled(&mut scores[index / self.features.len()], weight, &self.features[index % self.features.len()]);
        }
        let (mut lowest, mut denied) = (-slack, None);
        self.each(&mut |row, class, rival| {
            let margin = match self.ordered {
                true => (class as f64 - rival as f64) * (scores[0][row] - theta[class.min(rival)]),
                false => scores[class][row] + theta[class] - scores[rival][row] - theta[rival],
            };
            if margin < lowest {
                (lowest, denied) = (margin, Some((row, class, rival)));
            }
        });
        let (row, class, rival) = denied?;
        let mut vector = vec![0.0; theta.len()];
        self.add(&mut vector, row, class, rival);
        Some(vector)
    }

    /// The direction of the shortest sum, unless that is zero.
    fn shortest_sum(&self, slack: f64) -> Option<Vec<f64>> {
        let mut plain_sum = vec![0.0; self.classes + self.sets() * self.features.len()];
        self.each(&mut |row, class, rival| self.add(&mut plain_sum, row, class, rival));
        let mut active = Active::default();
        // The search ends by itself in exact arithmetic. The bound is for rounding.
        for _ in 0..100 + 20 * plain_sum.len() {
            let mut theta = active.shorten(&plain_sum);
            if normalize(&mut theta) < NOTHING {
                break;
            }
            match self.most_denied(&theta, slack) {
                Some(vector) => active.push(vector, 0.0),
                None => return Some(theta),
            }
        }
        None
    }
}

/// The wishes whose multiples have been raised above 1.
#[derive(Default)]
struct Active {
    /// Each wish's vector, and its multiple's excess over 1.
    wishes: Vec<(Vec<f64>, f64)>,
    /// The QR factorization of those vectors, a column at a time.
    q: Vec<Vec<f64>>,
    r: Vec<Vec<f64>>,
}

impl Active {
    fn push(&mut self, vector: Vec<f64>, excess: f64) {
        let (mut along, mut rest) = self.split(&vector);
        along.push(normalize(&mut rest));
        self.q.push(rest);
        self.r.push(along);
        self.wishes.push((vector, excess));
    }

    /// A vector's coordinates in Q, and what is left of it. The second sweep removes the first one's rounding.
    fn split(&self, vector: &[f64]) -> (Vec<f64>, Vec<f64>) {
        let (mut along, mut rest) = (vec![0.0; self.q.len()], vector.to_vec());
        for _ in 0..2 {
            for (along, axis) in along.iter_mut().zip(&self.q) {
                let part = dot(axis, &rest);
                add_scaled(&mut rest, -part, axis);
                *along += part;
            }
        }
        (along, rest)
    }

    /// Moves the multiples towards those that make the sum shortest, and drops each wish whose multiple falls to 1.
    fn shorten(&mut self, plain_sum: &[f64]) -> Vec<f64> {
        loop {
            let (mut best, sum) = self.split(plain_sum);
            for (j, column) in self.r.iter().enumerate().rev() {
                best[j] /= -column[j];
                let excess = best[j];
                add_scaled(&mut best[..j], excess, &column[..j]);
            }
            let (mut share, mut dropped) = (1.0, None);
            for (j, (&(_, now), &best)) in self.wishes.iter().zip(&best).enumerate() {
                if best < 0.0 && now / (now - best) <= share {
                    (share, dropped) = (now / (now - best), Some(j));
                }
            }
            self.wishes
                .iter_mut()
                .zip(best)
                .for_each(|((_, now), best)| *now = (*now + share * (best - *now)).max(0.0));
            let Some(dropped) = dropped else { return sum };
            self.q.truncate(dropped);
            self.r.truncate(dropped);
            for (vector, excess) in self.wishes.split_off(dropped).into_iter().skip(1) {
                self.push(vector, excess);
            }
        }
    }
}

/// Scales a vector to length 1, and returns the length that it had.
fn normalize(vector: &mut [f64]) -> f64 {
    let length = f64::sqrt(dot(vector, vector));
    vector.iter_mut().for_each(|value| *value /= length);
    length
}
