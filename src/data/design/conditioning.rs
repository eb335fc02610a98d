//! Powers of a year, or of anything far from zero, are so nearly parallel that rounding them loses the fit. Powers of
//! the standardized year draw the same curves, so an exact fit works with those and translates its answer.

use std::rc::Rc;

use super::{Basis, Design, Scale, Units};

pub struct Conditioned {
    pub design: Design,
    /// To the parameters for the design that was asked for.
    pub to_asked: Units,
    /// To the parameters for the file's own features.
    pub to_file: Units,
}

impl Design {
    /// The same model, on features that are safe to compute with, even if its weights are `penalized`.
    pub fn conditioned(mut self, penalized: bool) -> Conditioned {
        let Some(Basis::Powers { degree, .. }) = self.encoder.basis else {
            let (to_asked, to_file) = (Units::same(self.data.features.len()), self.encoder.scaling.units());
            return Conditioned { design: self, to_asked, to_file };
        };
        let asked = std::mem::replace(&mut self.encoder.scaling.features, vec![Scale::SAME; degree]);
        let inner = Scale::standardize(&mut self.data.features[0].clone());
        let scale = Scale { mean: asked[0].undo(inner.mean), deviation: asked[0].deviation * inner.deviation };
        let is_raw = asked.iter().all(|&scale| scale == Scale::SAME);
        // A penalty on the powers of a large x pins the low ones and barely touches the high ones. Every power of z
        // holds both kinds, and rounding the first would swamp the second.
        let (basis, inner, to_file) = if penalized && is_raw && scale.mean.abs() > f64::max(1.0, 2.5 * scale.deviation)
        {
            let basis = Basis::HighestFirst { degree, scale };
            (basis, basis, Units::of_highest_first(degree, scale))
        } else {
            (Basis::Powers { degree, scale }, Basis::Powers { degree, scale: inner }, Units::of_powers(degree, scale))
        };
        (self.data, self.test) = (Rc::new(inner.expand(&self.data)), Rc::new(inner.expand(&self.test)));
        self.encoder.basis = Some(basis);

        let to_asked = if is_raw {
            to_file.clone()
        } else {
            // Standardized features are all zero where every feature is at its mean.
            let means = self.data.features.iter().map(|column| Scale::of(column).mean).collect();
            Units::new(means, &|i, j| asked[i].deviation * to_file.weight(i, j))
        };
        Conditioned { design: self, to_asked, to_file }
    }
}
