//! Powers of a year, or of anything far from zero, are so nearly parallel that rounding them loses the fit. Powers of
//! the standardized year draw the same curves, so an exact fit works with those and translates its answer.

use std::rc::Rc;

use super::{Basis, Design, Scale, Units};
use crate::data::Dataset;

pub struct Conditioned {
    pub design: Design,
    /// To the parameters for the design that was asked for.
    pub to_asked: Units,
    /// To the parameters for the file's own features.
    pub to_file: Units,
}

impl Design {
    /// The same model, on features that are safe to compute with.
    pub fn conditioned(mut self) -> Conditioned {
        let Some(Basis::Powers { degree, .. }) = self.encoder.basis else {
            let (to_asked, to_file) = (Units::same(self.data.features.len()), self.encoder.scaling.units());
            return Conditioned { design: self, to_asked, to_file };
        };
        let asked = std::mem::replace(&mut self.encoder.scaling.features, vec![Scale::SAME; degree]);
        let inner = Scale::standardize(&mut self.data.features[0].clone());
        let expand = |data: &Dataset| Rc::new(Basis::Powers { degree, scale: inner }.expand(data));
        (self.data, self.test) = (expand(&self.data), expand(&self.test));
        let scale = Scale { mean: asked[0].undo(inner.mean), deviation: asked[0].deviation * inner.deviation };
        self.encoder.basis = Some(Basis::Powers { degree, scale });

        let to_file = Units::of_powers(degree, scale);
        let to_asked = if asked.iter().all(|&scale| scale == Scale::SAME) {
            to_file.clone()
        } else {
            // Standardized features are all zero where every feature is at its mean.
            let means = self.data.features.iter().map(|column| Scale::of(column).mean).collect();
            Units::new(means, &|i, j| asked[i].deviation * to_file.weight(i, j))
        };
        Conditioned { design: self, to_asked, to_file }
    }
}
