//! §12.2: from the kind of a model to its objective and loss, and each model's graph.

use std::f64::consts::FRAC_PI_2;

use crate::figure::prelude::*;

pub const FIGURE: Figure = Figure {
    name: "model-map",
    title: "A map of the models",
    summary: "What a model describes decides its objective, and every objective is a mean surprisal.",
    controls: &[&[Control::choice("model", "Model", NAMES)
        .starting_on("logistic")
        .help("The model whose path and graph are shown.")
        .in_picture()]],
    body: Body::Still(show),
};

/// Two models for each branch of the chart, in the order of [`GRAPHS`].
const NAMES: &[(&str, &str)] = &[
    ("bernoulli", "Bernoulli"),
    ("naive-bayes", "Naive Bayes"),
    ("logistic", "Logistic"),
    ("network", "Network"),
    ("linear", "Linear"),
    ("network-regression", "Network"),
];

const KINDS: [[&str; 2]; 2] = [["Generative", "all of x"], ["Discriminative", "y, given x"]];
const LEVELS: [&str; 5] = ["kind", "outcome", "objective J", "loss", "models"];
/// Each branch's outcome, objective and loss.
const BRANCHES: [[[&str; 2]; 3]; 3] = [
    [["x is discrete", ""], ["joint", "cross entropy"], ["surprisal", "−log p(x)"]],
    [["y is discrete", ""], ["conditional", "cross entropy"], ["surprisal", "−log p(y | x)"]],
    [["y is normal", ""], ["mean", "squared error"], ["squared error", "(y − μ)²"]],
];

struct Graph {
    title: &'static str,
    /// Each variable, with the parameters that point to it. An arrow leads from each to the next.
    chain: &'static [(&'static str, &'static str)],
    /// The distributions and link functions.
    links: [&'static str; 2],
    figure: &'static str,
}

const HIDDEN: (&str, &str) = ("a", "W₁, b₁");
const GRAPHS: [Graph; 6] = [
    Graph {
        title: "The Bernoulli model",
        chain: &[("X", "θ")],
        links: ["X ~ Bernoulli(θ)", "no link: θ is the chance itself"],
        figure: "bernoulli-sgd",
    },
    Graph {
        title: "Naive Bayes",
        chain: &[("Y", "ψ"), ("Xⱼ", "θ₀ⱼ, θ₁ⱼ")],
        links: ["Y ~ Bernoulli(ψ),  Xⱼ | Y ~ Bernoulli(φⱼ)", "φⱼ = (1 − y) θ₀ⱼ + y θ₁ⱼ"],
        figure: "naive-bayes",
    },
    Graph {
        title: "Logistic regression",
        chain: &[("X", ""), ("Y", "β₀, β")],
        links: ["Y | X ~ Bernoulli(φ)", "φ = σ(β₀ + xᵀβ)"],
        figure: "logistic-sgd",
    },
    Graph {
        title: "A network for a class",
        chain: &[("X", ""), HIDDEN, ("Y", "w₂, b₂")],
        links: ["Y | X ~ Bernoulli(φ)", "φ = σ(aᵀw₂ + b₂),  a = ρ(W₁ᵀx + b₁)"],
        figure: "network",
    },
    Graph {
        title: "Linear regression",
        chain: &[("X", ""), ("Y", "β₀, β")],
        links: ["Y | X ~ Normal(μ, σ²), with σ fixed", "μ = β₀ + xᵀβ"],
        figure: "least-squares",
    },
    Graph {
        title: "A network for a number",
        chain: &[("X", ""), HIDDEN, ("Y", "w₂, b₂")],
        links: ["Y | X ~ Normal(μ, σ²), with σ fixed", "μ = aᵀw₂ + b₂,  a = ρ(W₁ᵀx + b₁)"],
        figure: "network-regression",
    },
];

fn show(inputs: &Inputs, view: &mut View) -> Result<()> {
    let chosen = NAMES.iter().position(|name| name.0 == inputs.text("model")).unwrap_or(0);
    let (graph, [_, objective, loss]) = (&GRAPHS[chosen], BRANCHES[chosen / 2]);
    let (tall, more) = if view.finger { (view.target(), 100.0) } else { (30.0, 0.0) };
    let [chart, picture] = view.row_in_pixels(
        310.0 + more,
        [slot("chart", 1.6).narrow(284.0 + more), slot("graph", 1.0).narrow(190.0 + 1.6 * tall)],
    );
    view.add(chart_panel(chart, chosen, tall));
    view.add(graph_panel(picture, graph, tall));
    view.hint = "[chart]Press a model to see its path and its graph.";
    let [kind, scope] = KINDS[usize::from(chosen >= 2)];
    view.describe(&format!(
        "{}. {kind}: it models {scope}. {}; {}. The objective is the {}, and the loss is the {}.",
        graph.title,
        graph.links[0],
        graph.links[1],
        objective.join(" "),
        loss.join(" ")
    ));
    Ok(())
}

/// `button_height` is in pixels.
fn chart_panel(area: Area, chosen: usize, button_height: f64) -> Panel {
    let mut panel = Panel::diagram(area);
    let Rect { width, height, .. } = area.rect;
    let gutter = if width > 440.0 { 74.0 } else { 0.0 };
    let column = (width - gutter) / 3.0;
    let across = |branch: f64| gutter + column * (branch + 0.5);
    // The middle of each row of boxes, and its height.
    let rows = [(0.93, 36.0), (0.765, 24.0), (0.6, 36.0), (0.415, 36.0), (0.21, button_height), (0.085, button_height)];
    let rows = rows.map(|(share, tall)| (share * height, tall));
    for (name, (y, _)) in LEVELS.into_iter().zip(rows).filter(|_| gutter > 0.0) {
        panel.text([0.0, y], name, Ink::Muted).aligned(Align::Start);
    }
    let ink_if = |is_lit: bool| if is_lit { Ink::Blue } else { Ink::Muted };
    for (kind, (middle, span)) in [(0.0, 1.0), (1.5, 2.0)].into_iter().enumerate() {
        let ink = ink_if(kind == usize::from(chosen >= 2));
        card(&mut panel, [across(middle), rows[0].0], [span * column - 10.0, rows[0].1], KINDS[kind], ink);
    }
    for (branch, cards) in BRANCHES.into_iter().enumerate() {
        let (x, ink) = (across(branch as f64), ink_if(branch == chosen / 2));
        for pair in rows[..5].windows(2) {
            panel.arrow([x, pair[0].0 - pair[0].1 / 2.0], [x, pair[1].0 + pair[1].1 / 2.0], ink).size(1.0);
        }
        for (lines, &(y, tall)) in cards.into_iter().zip(&rows[1..]) {
            card(&mut panel, [x, y], [column - 10.0, tall], lines, ink);
        }
    }
    for (model, &(name, label)) in NAMES.iter().enumerate() {
        let (y, tall) = rows[4 + model % 2];
        let at = [across((model / 2) as f64), y];
        button(&mut panel, at, [column - 10.0, tall], label, model == chosen, GRAPHS[model].title)
            .on_press(move |settings| settings.put("model", name));
    }
    panel
}

fn graph_panel(area: Area, graph: &Graph, button_height: f64) -> Panel {
    const RADIUS: f64 = 17.0;
    let mut panel = Panel::diagram(area);
    let (middle, level) = (area.rect.width / 2.0, area.rect.height / 2.0 + 12.0);
    let (count, step) = (graph.chain.len() as f64, (area.rect.width / 3.4).min(84.0));
    let place = |index: usize| middle + step * (index as f64 - (count - 1.0) / 2.0);
    panel.text([middle, level + 95.0], graph.title, Ink::Text).bold().size(13.0);
    plate(&mut panel, [middle, level - 2.0], [step * count + 16.0, 72.0], "m");
    for (index, &(variable, parameters)) in graph.chain.iter().enumerate() {
        let x = place(index);
        if variable == "Xⱼ" {
            plate(&mut panel, [x - 4.0, level - 2.0], [step - 22.0, 56.0], "n");
        }
        if index > 0 {
            panel.arrow([x - step + RADIUS, level], [x - RADIUS, level], Ink::Text).size(1.25);
        }
        if !parameters.is_empty() {
            panel.text([x, level + 70.0], parameters, Ink::Magenta).size(14.0);
            panel.arrow([x, level + 58.0], [x, level + RADIUS], Ink::Magenta).size(1.25);
        }
        // Observed variables are shaded.
        let shade = if variable == HIDDEN.0 { 0.0 } else { 0.3 };
        panel.polygon(rounded([x, level], [2.0 * RADIUS; 2], RADIUS), Ink::Blue.tint(shade));
        panel.line(rounded([x, level], [2.0 * RADIUS; 2], RADIUS), Ink::Text).size(1.25);
        panel.text([x, level], variable, Ink::Text).size(14.0);
    }
    panel.text([middle, level - 56.0], graph.links[0], Ink::Text);
    panel.text([middle, level - 75.0], graph.links[1], Ink::Magenta).size(13.0);
    let label = "Open its figure →";
    button(&mut panel, [middle, level - 95.0 - button_height / 2.0], [140.0, button_height], label, false, label)
        .opens(graph.figure);
    panel
}

/// A step of the chart. Those on the chosen path are blue, shaded and bold.
fn card(panel: &mut Panel, at: Point, size: Point, [first, second]: [&str; 2], ink: Ink) {
    let (is_lit, lift) = (ink == Ink::Blue, if second.is_empty() { 0.0 } else { 7.0 });
    panel.polygon(rounded(at, size, 4.0), ink.tint(if is_lit { 0.3 } else { 0.1 }));
    for (line, down) in [(first, -lift), (second, lift)].into_iter().filter(|(line, _)| !line.is_empty()) {
        panel.text(at, line, Ink::Text).nudged(0.0, down).bold = is_lit;
    }
}

fn button<'a>(panel: &'a mut Panel, at: Point, size: Point, text: &str, is_on: bool, label: &str) -> &'a mut Handle {
    let outline = rounded(at, size, size[1] / 2.0);
    if is_on {
        panel.polygon(outline, Ink::Blue);
    } else {
        panel.line(outline, Ink::Blue).size(1.25);
    }
    panel.text(at, text, if is_on { Ink::Paper } else { Ink::Blue }).bold();
    panel.handle(&format!("{label}{}", if is_on { " (chosen)" } else { "" }), at).sized(size[0], size[1])
}

/// What is inside a plate is repeated so many `times`.
fn plate(panel: &mut Panel, at: Point, size: Point, times: &str) {
    panel.line(rounded(at, size, 7.0), Ink::Muted).size(1.0);
    panel.text([at[0] + size[0] / 2.0 - 9.0, at[1] - size[1] / 2.0 + 9.0], times, Ink::Muted);
}

/// The closed outline of a box with round corners.
fn rounded([x, y]: Point, [width, height]: Point, radius: f64) -> Vec<Point> {
    let point = |index: u8| {
        let corner = index / 9 % 4;
        let (sine, cosine) = libm::sincos(FRAC_PI_2 * (f64::from(corner) + f64::from(index % 9) / 8.0));
        let [right, up] = [[1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0], [1.0, -1.0]][usize::from(corner)];
        [x + right * (width / 2.0 - radius) + radius * cosine, y + up * (height / 2.0 - radius) + radius * sine]
    };
    (0..=36).map(point).collect()
}
