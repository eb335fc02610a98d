//! Rows that are ready for a model: all numbers, none missing.

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Dataset {
    /// One column a feature, each as long as `response`.
    pub features: Vec<Vec<f64>>,
    /// The number to predict, or the class counted from 0.
    pub response: Vec<f64>,
}

impl Dataset {
    pub fn rows(&self) -> usize {
        self.response.len()
    }

    /// One row's features.
    pub fn row(&self, index: usize) -> Vec<f64> {
        self.features.iter().map(|column| column[index]).collect()
    }

    /// From rows laid end to end, each with `features` values and then its response.
    pub fn from_flat(values: &[f64], features: usize) -> Dataset {
        let column = |offset: usize| values.chunks_exact(features + 1).map(|row| row[offset]).collect();
        Dataset { features: (0..features).map(column).collect(), response: column(features) }
    }

    /// The inverse of [`from_flat`](Self::from_flat).
    pub fn to_flat(&self) -> Vec<f64> {
        (0..self.rows()).flat_map(|i| self.features.iter().chain([&self.response]).map(move |c| c[i])).collect()
    }

    /// The given rows, in the given order.
    pub fn select(&self, rows: &[usize]) -> Dataset {
        let pick = |column: &Vec<f64>| rows.iter().map(|&row| column[row]).collect();
        Dataset { features: self.features.iter().map(pick).collect(), response: pick(&self.response) }
    }
}
