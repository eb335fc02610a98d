//! The registry: every figure, chapter by chapter.

mod bayes;
mod classification;
mod generative;
mod lab;
mod likelihood;
mod networks;
mod optimization;
mod regression;

use super::Figure;
use crate::format::quoted;
use crate::{Code, Result};

pub const CHAPTERS: &[&[Figure]] = &[
    likelihood::FIGURES,
    generative::FIGURES,
    regression::FIGURES,
    bayes::FIGURES,
    classification::FIGURES,
    optimization::FIGURES,
    networks::FIGURES,
    lab::FIGURES,
];

pub fn find(name: &str) -> Result<&'static Figure> {
    let figures = || CHAPTERS.iter().copied().flatten();
    figures().find(|figure| figure.name.eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
        let names = figures().map(|figure| figure.name).collect::<Vec<_>>().join(", ");
        Code::BadSetting.because(format!("No figure has the name {}. The figures are {names}.", quoted(name)))
    })
}
