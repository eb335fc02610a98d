//! Surprisal, and its two averages: entropy + KL divergence = cross entropy.

use crate::Code;
use crate::figure::prelude::*;
use crate::model::information::{Unit, normalized};

pub const FIGURE: Figure = Figure {
    name: "entropy",
    title: "Entropy, cross entropy and KL",
    summary: "A wrong model is more surprised, on average, than the truth would be. The excess is the KL divergence.",
    controls: &[&[
        Control::choice("unit", "Unit", &[("bits", "bits"), ("nats", "nats")]).help("Logarithms to base 2, or base e."),
        distribution("p", "Truth P", &[0.5, 0.25, 0.125, 0.125]).help("How often each outcome really happens."),
        distribution("q", "Model Q", &[0.125, 0.5, 0.25, 0.125]).help("How often the model expects each outcome."),
    ]],
    body: Body::Still(show),
};

const fn distribution(name: &'static str, label: &'static str, chances: &'static [f64]) -> Control {
    Control::numbers(name, label, chances).range(0.0, 1e9).items(2, OUTCOMES.len(), 1).more()
}

const OUTCOMES: [&str; 6] = ["A", "B", "C", "D", "E", "F"];
/// Each distribution's setting, name, ink, and place beside an outcome's tick.
const SIDES: [(&str, &str, Ink, f64); 2] = [("p", "truth P", Ink::Blue, -0.21), ("q", "model Q", Ink::Magenta, 0.21)];

fn show(inputs: &Inputs, view: &mut View) -> Result<()> {
    let unit = Unit::named(inputs.text("unit"));
    let both = [read(inputs, view, "p")?, read(inputs, view, "q")?];
    let [p, q] = &both;
    if p.len() != q.len() {
        let message = format!("p has {} outcomes and q has {}. Give them the same number.", p.len(), q.len());
        return Err(Code::BadSetting.because(message).blaming("q"));
    }

    let [left, right] =
        view.row(250.0, [slot("distributions", 1.0).narrow(200.0), slot("surprisal", 1.0).narrow(150.0)]);
    let names: Vec<String> = OUTCOMES[..p.len()].iter().map(|&name| name.into()).collect();
    let panel = |area, label: &str, top| Panel::new(area, Axis::categories("", &names), Axis::new(label, 0.0, top));
    let mut chances = panel(left, "probability", 1.0);
    let label = format!("surprisal, −log probability ({})", unit.name());
    let mut surprisals = panel(right, &label, unit.surprisal(1.0 / 32.0));
    for ((setting, name, ink, shift), side) in SIDES.into_iter().zip(&both) {
        chances.key(Swatch::Block, ink.tint(0.8), &format!("{name}, {}", if shift < 0.0 { "left" } else { "right" }));
        for (outcome, &chance) in side.iter().enumerate() {
            let (x, surprisal) = (outcome as f64 + shift, unit.surprisal(chance));
            column(&mut chances, [x, chance], ink).nudged(0.0, if chance > 0.85 { 30.0 } else { -7.0 });
            column(&mut surprisals, [x, surprisal], ink)
                .nudged(0.0, if surprisal < unit.surprisal(0.7) { -12.0 } else { 0.0 });
            surprisals.text([x, 0.0], &setting.to_ascii_uppercase(), Ink::Text).size(10.0).nudged(0.0, -7.0);
            let (label, before) = (format!("{} under the {name}", OUTCOMES[outcome]), side.clone());
            chances.handle(&label, [x, chance]).knob(ink).on_drag(Direction::Up, move |settings, [_, to]| {
                settings.put(setting, with_chance(&before, outcome, to));
            });
            view.readout(
                &format!("{setting}Surprisal{}", OUTCOMES[outcome]),
                &format!("surprisal of {label}"),
                surprisal,
            )
            .unit(unit.name())
            .minor();
        }
    }
    view.add(chances);
    view.add(surprisals);
    let [area] = view.row_in_pixels(140.0, [slot("totals", 1.0)]);
    view.add(totals_panel(area, unit, p, q));

    let (entropy, kl, cross) = (unit.entropy(p), denoised(unit.kl(p, q), 1.0), unit.cross_entropy(p, q));
    view.readout("entropy", "entropy", entropy).unit(unit.name()).ink(Ink::Blue);
    view.readout("kl", "⟦KL(P ‖ Q)⟧", kl).unit(unit.name()).ink(Ink::Magenta);
    view.readout("crossEntropy", "cross entropy", cross).unit(unit.name()).ink(Ink::Violet);
    view.readout("reverseKl", "⟦KL(Q ‖ P)⟧", denoised(unit.kl(q, p), 1.0)).unit(unit.name()).minor();
    let [entropy, kl, cross] = [entropy, kl, cross].map(number);
    view.describe(&format!("The truth is {} and the model is {}.", vector(p), vector(q)));
    view.describe(&format!("Entropy {entropy} plus KL {kl} makes a cross entropy of {cross} {}.", unit.name()));
    view.hint = "[distributions]Drag any bar of probability. The others make room.";
    view.action("Swap P and Q", |settings| {
        let [p, q] = ["p", "q"].map(|name| settings.value(name).clone());
        settings.put("p", q);
        settings.put("q", p);
    })
    .help("Makes the model the truth, and the truth the model.");
    view.action("Match Q to P", |settings| settings.put("q", settings.value("p").clone()))
        .help("Gives the model the true probabilities.");
    if let Some(outcome) = (0..p.len()).find(|&outcome| p[outcome] > 0.0 && q[outcome] == 0.0) {
        let name = OUTCOMES[outcome];
        view.notice(&format!(
            "The model calls {name} impossible, yet {name} happens. Its surprisal is infinite, and so are the cross \
             entropy and the KL divergence."
        ))
        .cure(&format!("Give {name} a chance"), move |settings| {
            settings.put("q", with_chance(settings.numbers("q"), outcome, 0.01));
        });
    }
    Ok(())
}

fn read(inputs: &Inputs, view: &mut View, name: &str) -> Result<Vec<f64>> {
    let total: f64 = inputs.numbers(name).iter().sum();
    if total == 0.0 {
        return Err(Code::BadSetting
            .because(format!("{name} is all zeros. Give some outcome a chance."))
            .blaming(name));
    }
    if (total - 1.0).abs() > 1e-9 {
        view.notice(&format!("{name} adds up to {}, so it has been scaled to add up to 1.", significant(total, 9)));
    }
    Ok(normalized(inputs.numbers(name)))
}

/// Sets one outcome's probability. The others share what is left in their old proportions, or else equally.
fn with_chance(old: &[f64], outcome: usize, chance: f64) -> Vec<f64> {
    let is_alone = (0..old.len()).all(|other| other == outcome || old[other] == 0.0);
    let weight = |other: usize| if other == outcome { 0.0 } else { old[other] + f64::from(is_alone) };
    // Dealing out whole ten-thousandths keeps the numbers short and their sum 1.
    let own = 100.0 * (chance * 100.0).round();
    let (mut due, mut dealt) = (0.0, 0.0);
    let mut new = normalized(&(0..old.len()).map(weight).collect::<Vec<_>>());
    for share in &mut new {
        due += *share * (1e4 - own);
        (*share, dealt) = ((due.round() - dealt) / 1e4, due.round());
    }
    new[outcome] = own / 1e4;
    new
}

/// A bar, and the number over it.
fn column(panel: &mut Panel, [x, height]: Point, ink: Ink) -> &mut Mark {
    let top = height.min(panel.y().max);
    panel.rectangle([x - 0.19, 0.0], [x + 0.19, top], ink.faded(0.3)).edged().named(if ink == Ink::Blue {
        "truth P"
    } else {
        "model Q"
    });
    let room = 0.37 * panel.scale.frame.width / (panel.x().max - panel.x().min);
    let is_round = (height * 1e3).fract() == 0.0 && room > 19.0;
    let text = if is_round { number(height) } else { fixed(height, 2) };
    panel.text([x, top], &text, Ink::Text).size((room / text_width(&text, 1.0)).clamp(8.0, 11.0)).nudged(0.0, -10.0)
}

/// Two equally long bars. Each outcome's piece is its surprisal, weighted by how often it really happens.
fn totals_panel(area: Area, unit: Unit, p: &[f64], q: &[f64]) -> Panel {
    let (entropy, cross) = (unit.entropy(p), unit.cross_entropy(p, q));
    let usual = unit.surprisal(1.0 / 16.0);
    let end = if cross.is_finite() { usual.max(1.05 * cross) } else { usual };
    let x = Axis::new(&format!("mean surprisal when P is true ({})", unit.name()), 0.0, end);
    let mut panel = Panel::new(area, x, Axis::new("", 0.0, 2.0).ticked(Vec::new()));
    panel.scale.frame = panel.scale.frame.inset(-34.0, -24.0, 0.0, 0.0);
    let piece = |panel: &mut Panel, [from, to]: Point, level: f64, ink: Ink, name: &str| {
        let to = to.min(end);
        let pixels = (to - from) / end * panel.scale.frame.width;
        if pixels > 1.0 {
            panel
                .rectangle([from, level + 0.12], [to - (to - from) / pixels, level + 0.6], ink.faded(0.3))
                .edged()
                .named(name);
        }
        if pixels > text_width(name, 11.0) + 4.0 {
            panel.text([(from + to) / 2.0, level + 0.36], name, Ink::Text).size(11.0);
        }
    };
    for (believed, level, ink) in [(p, 1.0, Ink::Blue), (q, 0.0, Ink::Violet)] {
        let mut from = 0.0;
        for outcome in 0..p.len() {
            let to = from + unit.cross_entropy(&p[outcome..=outcome], &believed[outcome..=outcome]);
            piece(&mut panel, [from, to], level, ink, OUTCOMES[outcome]);
            from = to;
        }
    }
    piece(&mut panel, [entropy, cross], 1.0, Ink::Magenta, "KL");
    panel.segment([cross, 0.0], [cross, 1.6], Ink::Text).size(1.0).named("cross entropy");
    for level in [0.36, 1.36].into_iter().filter(|_| cross.is_infinite()) {
        panel.text([end, level], "→ ∞", Ink::Text).left();
    }

    let first = format!("entropy {}", number(entropy));
    let after = (text_width(&first, 13.0) + 6.0).max(entropy / end * panel.scale.frame.width);
    let second = format!("+ KL {}", number(denoised(unit.kl(p, q), 1.0)));
    let sum = format!("= cross entropy {}", number(cross));
    for (text, level, right, ink) in
        [(first, 1.8, 0.0, Ink::Blue), (second, 1.8, after, Ink::Magenta), (sum, 0.8, 0.0, Ink::Violet)]
    {
        panel.text([0.0, level], &text, ink).bold().aligned(Align::Start).nudged(right, 0.0);
    }
    panel
}
