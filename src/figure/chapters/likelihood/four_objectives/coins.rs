//! The flips, as coins that turn over when pressed.

use crate::figure::prelude::*;

/// The letter, name and ink of tails, then heads.
pub const SIDES: [(&str, &str, Ink); 2] = [("T", "tails", Ink::Muted), ("H", "heads", Ink::Amber)];

pub fn flips(settings: &Settings) -> Vec<f64> {
    settings.numbers("flips").iter().copied().cycle().take(settings.count("rows")).collect()
}

pub fn show(view: &mut View, shown: &[f64]) {
    let pitch = (view.width / shown.len() as f64).max(view.target() + 2.0).min(44.0).floor();
    let across = ((view.width / pitch) as usize).clamp(1, shown.len());
    let height = pitch * shown.len().div_ceil(across) as f64;
    let [area] = view.row_in_pixels(height + 20.0, [slot("coins", 1.0).narrow(height + 20.0)]);
    let mut panel = Panel::diagram(area);
    let title = format!("The data: {} in {}", counted(shown.iter().sum::<f64>() as usize, "head"), shown.len());
    panel.text([0.0, height + 11.0], &title, Ink::Text).bold().aligned(Align::Start);
    let place = |coin: usize| [pitch * ((coin % across) as f64 + 0.5), height - pitch * ((coin / across) as f64 + 0.5)];
    for (side, (_, _, ink)) in SIDES.into_iter().enumerate() {
        let places: Vec<Point> = (0..shown.len()).filter(|&coin| shown[coin] as usize == side).map(place).collect();
        panel.dots(places.clone(), ink.faded(0.1 + 0.3 * side as f64)).size(0.42 * pitch);
        panel.dots(places, ink).size(0.42 * pitch).hollow();
    }
    for (coin, &side) in shown.iter().enumerate() {
        let (letter, name, _) = SIDES[side as usize];
        panel.text(place(coin), letter, Ink::Text).size(5.0 + 0.22 * pitch);
        panel.handle(&format!("Coin {}: {name}", coin + 1), place(coin)).sized(pitch, pitch).on_press(
            move |settings| {
                let mut flips = flips(settings);
                if let Some(flip) = flips.get_mut(coin) {
                    *flip = 1.0 - *flip;
                }
                settings.put("flips", flips);
            },
        );
    }
    view.add(panel);
    view.action("All tails", |settings| settings.put("flips", vec![0.0])).help("Turns every coin to tails.");
    view.action("All heads", |settings| settings.put("flips", vec![1.0])).help("Turns every coin to heads.");
}
