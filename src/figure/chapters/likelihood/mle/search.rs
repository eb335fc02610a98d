//! Grid search: try evenly spaced parameters, then try again more finely around the best.

use super::study::Study;

/// Points along each parameter. The next grid spans two of these eight gaps.
const POINTS: usize = 9;

pub struct Search {
    /// The parameters that each round tried.
    pub rounds: Vec<Vec<Vec<f64>>>,
    pub best: Option<Vec<f64>>,
}

impl Search {
    pub fn new(study: &Study, rounds: usize) -> Search {
        let mut search = Search { rounds: Vec::new(), best: None };
        let mut ranges: Vec<[f64; 2]> = study.axes.iter().map(|axis| [axis.min, axis.max]).collect();
        let gap = |[low, high]: [f64; 2]| (high - low) / (POINTS - 1) as f64;
        for _ in 0..rounds {
            let point = |index: usize| {
                let steps = ranges.iter().zip([index % POINTS, index / POINTS]);
                steps.map(|(&range, step)| range[0] + gap(range) * step as f64).collect()
            };
            let tried: Vec<Vec<f64>> = (0..POINTS.pow(ranges.len() as u32)).map(point).collect();
            let heights = tried.iter().map(|theta| (study.log_likelihood(theta), theta));
            let Some((_, best)) = heights.max_by(|a, b| a.0.total_cmp(&b.0)) else { break };
            for ((range, &centre), axis) in ranges.iter_mut().zip(best).zip(&study.axes) {
                *range = [(centre - gap(*range)).max(axis.min), (centre + gap(*range)).min(axis.max)];
            }
            search.best = Some(best.clone());
            search.rounds.push(tried);
        }
        search
    }

    pub fn evaluations(&self) -> usize {
        self.rounds.iter().map(Vec::len).sum()
    }
}
