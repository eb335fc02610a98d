//! How well a classifier does. Classes are counted from 0, and a ratio with no denominator is `None`.

use super::predict::likeliest;
use crate::sort;

#[derive(Clone, Debug, PartialEq)]
pub struct Confusion {
    /// `counts[actual][predicted]`.
    pub counts: Vec<Vec<usize>>,
}

impl Confusion {
    pub fn new(classes: usize, actual: &[f64], predicted: &[f64]) -> Confusion {
        let mut counts = vec![vec![0; classes]; classes];
        for (&actual, &predicted) in actual.iter().zip(predicted) {
            counts[actual as usize][predicted as usize] += 1;
        }
        Confusion { counts }
    }

    /// Of two classes, predicting class 1 where the score is at least `threshold`.
    pub fn at_threshold(actual: &[f64], scores: &[f64], threshold: f64) -> Confusion {
        Confusion::new(2, actual, &scores.iter().map(|&score| f64::from(score >= threshold)).collect::<Vec<_>>())
    }

    /// Predicting each row's likeliest class, from a column of probabilities for each. A tie goes to the later class.
    pub fn of_likeliest(actual: &[f64], probabilities: &[Vec<f64>]) -> Confusion {
        let predicted: Vec<f64> = likeliest(probabilities, actual.len()).iter().map(|&class| class as f64).collect();
        Confusion::new(probabilities.len(), actual, &predicted)
    }

    pub fn accuracy(&self) -> Option<f64> {
        let correct = (0..self.counts.len()).map(|class| self.counts[class][class]).sum();
        ratio(correct, self.counts.iter().flatten().sum())
    }

    /// Of the rows predicted to be in `class`, the share that are.
    pub fn precision(&self, class: usize) -> Option<f64> {
        ratio(self.counts[class][class], self.predicted(class))
    }

    /// Of the rows in `class`, the share that are predicted to be.
    pub fn recall(&self, class: usize) -> Option<f64> {
        ratio(self.counts[class][class], self.actual(class))
    }

    /// The harmonic mean of precision and recall.
    pub fn f1(&self, class: usize) -> Option<f64> {
        ratio(2 * self.counts[class][class], self.actual(class) + self.predicted(class))
    }

    /// Of the rows outside `class`, the share that are predicted to be in it.
    pub fn false_positive_rate(&self, class: usize) -> Option<f64> {
        let outside = self.counts.iter().flatten().sum::<usize>() - self.actual(class);
        ratio(self.predicted(class) - self.counts[class][class], outside)
    }

    fn actual(&self, class: usize) -> usize {
        self.counts[class].iter().sum()
    }

    fn predicted(&self, class: usize) -> usize {
        self.counts.iter().map(|row| row[class]).sum()
    }
}

/// A curve traced by lowering the threshold through each distinct score.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Curve {
    pub points: Vec<(f64, f64)>,
    /// One for each point.
    pub thresholds: Vec<f64>,
    pub area: f64,
}

/// (false positive rate, recall), from (0, 0) at an infinite threshold. `None` unless both classes are present.
pub fn roc(actual: &[f64], scores: &[f64]) -> Option<Curve> {
    let cuts = cuts(actual, scores);
    let all = cuts.last()?;
    let mut curve = Curve { points: vec![(0.0, 0.0)], thresholds: vec![f64::INFINITY], area: 0.0 };
    let mut before = (0.0, 0.0);
    for cut in &cuts {
        let point = (ratio(cut.false_alarms, all.false_alarms)?, ratio(cut.hits, all.hits)?);
        curve.add(cut, point, (point.0 - before.0) * (point.1 + before.1) / 2.0);
        before = point;
    }
    Some(curve)
}

/// (recall, precision). The area is the average precision, since straight lines between the points would flatter it.
/// `None` where class 1 is absent.
pub fn precision_recall(actual: &[f64], scores: &[f64]) -> Option<Curve> {
    let cuts = cuts(actual, scores);
    let all = cuts.last()?;
    let (mut curve, mut before) = (Curve::default(), 0.0);
    for cut in &cuts {
        let (recall, precision) = (ratio(cut.hits, all.hits)?, ratio(cut.hits, cut.hits + cut.false_alarms)?);
        curve.add(cut, (recall, precision), (recall - before) * precision);
        before = recall;
    }
    Some(curve)
}

impl Curve {
    fn add(&mut self, cut: &Cut, point: (f64, f64), area: f64) {
        self.points.push(point);
        self.thresholds.push(cut.threshold);
        self.area += area;
    }
}

/// The rows of each class whose score is at least the threshold.
struct Cut {
    threshold: f64,
    hits: usize,
    false_alarms: usize,
}

fn cuts(actual: &[f64], scores: &[f64]) -> Vec<Cut> {
    let (mut cuts, mut hits) = (Vec::<Cut>::new(), 0);
    for (before, row) in sort::order(scores).into_iter().rev().enumerate() {
        hits += usize::from(actual[row] == 1.0);
        // No threshold can part tied scores.
        cuts.pop_if(|cut| cut.threshold == scores[row]);
        cuts.push(Cut { threshold: scores[row], hits, false_alarms: before + 1 - hits });
    }
    cuts
}

fn ratio(part: usize, whole: usize) -> Option<f64> {
    (whole > 0).then(|| part as f64 / whole as f64)
}
