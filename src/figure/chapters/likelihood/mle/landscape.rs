//! The log-likelihood: a curve over one parameter, or contours over two.

use super::search::Search;
use super::study::Study;
use crate::figure::prelude::*;

pub fn panel(area: Area, study: &Study, theta: &[f64], search: &Search) -> Panel {
    let mut panel = if theta.len() == 1 { curve(area, study) } else { surface(area, study) };
    let place = |theta: &[f64]| [theta[0], theta.get(1).copied().unwrap_or_else(|| study.log_likelihood(theta))];
    let radius = if theta.len() == 1 { 3.5 } else { 2.0 };
    for (round, tried) in search.rounds.iter().enumerate() {
        let radius = if round + 1 == search.rounds.len() { radius } else { 0.6 * radius };
        panel.dots(tried.iter().map(|theta| place(theta)).collect(), Ink::Amber).shaped(Marker::Square).size(radius);
    }
    if let Some(best) = &search.best {
        panel.dot(place(best), Ink::Amber).hollow().size(8.0).named("the grid’s best");
        panel.key(Swatch::Dot(Marker::Square), Ink::Amber, "grid");
    }
    if let Some(best) = &study.best {
        panel.segment([best[0], panel.y().min], place(best), Ink::Text).size(1.0).dashed().named("MLE");
        panel.dot(place(best), Ink::Text).shaped(Marker::Star).size(6.0);
        panel.key(Swatch::Dot(Marker::Star), Ink::Text, "MLE");
    }
    let handle = panel.handle("The parameters", place(theta)).knob(Ink::Magenta);
    match study.parameters {
        [first, second] => handle.sets_both(first.setting, second.setting),
        only => handle.sets_x(only[0].setting),
    };
    panel
}

fn curve(area: Area, study: &Study) -> Panel {
    let peak = study.log_likelihood(&study.summit);
    let depth = 5.0 * (peak - study.log_likelihood(&study.opening()));
    let y = Axis::new("log-likelihood (nats)", peak - depth, peak + 0.12 * depth);
    let mut panel = Panel::new(area, study.axes[0].clone(), y);
    panel.curve(&|theta| study.log_likelihood(&[theta]).max(peak - 100.0 * depth), Ink::Blue);
    panel
}

fn surface(area: Area, study: &Study) -> Panel {
    let mut panel = Panel::new(area, study.axes[0].clone(), study.axes[1].clone());
    for (level, rings) in study.contours.iter().enumerate() {
        panel.rings(rings.clone(), Ink::Blue.tint(0.07 + 0.066 * level as f64)).edged();
    }
    panel.key(Swatch::Block, Ink::Blue.tint(0.45), "log-likelihood");
    panel
}
