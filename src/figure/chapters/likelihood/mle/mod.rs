//! Maximum likelihood for four common distributions: by hand, by grid search, and in closed form.

mod histogram;
mod landscape;
mod search;
mod study;

use crate::api::controls::TRIALS;
use crate::data::READ_OPTIONS;
use crate::figure::panels::controls::SEED;
use crate::figure::panels::sample::Y;
use crate::figure::prelude::*;
use search::Search;
use study::Study;

pub const FIGURE: Figure = Figure {
    name: "mle",
    title: "Maximum likelihood, three ways",
    summary: "The distribution that fits best is at the top of the log-likelihood, however you get there.",
    controls: &[CONTROLS, READ_OPTIONS],
    body: Body::Still(show),
};

const MODELS: &[(&str, &str)] =
    &[("poisson", "Poisson"), ("binomial", "Binomial"), ("exponential", "Exponential"), ("normal", "Normal")];

const CONTROLS: &[Control] = &[
    Control::choice("model", "Distribution", MODELS).help("The family of distributions to fit."),
    Control::number("rounds", "Grid rounds", 1.0)
        .range(0.0, 8.0)
        .whole()
        .help("Each round searches a grid four times as fine, around the best point so far."),
    Control::number("rows", "Rows m", 50.0).range(1.0, 1000.0).whole().logarithmic().help("How many values to draw."),
    // Always on offer, because it is the cure when the binomial refuses a value.
    TRIALS.range(1.0, 1000.0).logarithmic().more(),
    Control::numbers("points", "Your own values", &[])
        .range(-1e12, 1e12)
        .items(1, 1000, 1)
        .help("Numbers with spaces between them, in place of the random ones.")
        .optional()
        .more(),
    SEED,
    guess("theta", "Binomial θ").range(0.0, 1.0),
    guess("poissonRate", "Poisson rate λ"),
    guess("exponentialRate", "Exponential rate λ").range(1e-100, 1e100),
    guess("mean", "Normal mean μ").range(-1e100, 1e100),
    guess("deviation", "Normal deviation σ").range(1e-100, 1e100),
    Y,
];

const fn guess(name: &'static str, label: &'static str) -> Control {
    let help = "A guess at this parameter. By default it is a little way from the best.";
    Control::number(name, label, 1.0).range(0.0, 1e100).help(help).optional().in_picture()
}

fn show(inputs: &Inputs, view: &mut View) -> Result<()> {
    let study = inputs.remember("study", &["model", "rows", "trials", "points", "seed", "y"], || Study::new(inputs))?;
    let theta = study.guess(inputs);
    let search = Search::new(&study, inputs.count("rounds"));

    let [left, right] = view.row(320.0, [slot("data", 1.0).narrow(220.0), slot("likelihood", 1.0).narrow(250.0)]);
    view.add(histogram::panel(left, &study, &theta));
    view.add(landscape::panel(right, &study, &theta, &search));
    view.hint = "Drag a knob to change the model.";
    let is_drawn = inputs.table().is_none() && !inputs.given("points");
    view.only_if(is_drawn, &["rows", "seed"]);
    view.only_if(inputs.table().is_none(), &["points"]);

    report(view, &study, theta, &search);
    study.sample.report(view);
    Ok(())
}

fn report(view: &mut View, study: &Study, theta: Vec<f64>, search: &Search) {
    // Without a maximum, or without a search, these readouts are undefined.
    let unknown = [f64::NAN; 2];
    let (best, found) = (study.best.as_deref().unwrap_or(&unknown), search.best.as_deref().unwrap_or(&unknown));
    let names = [["theta", "mle", "grid"], ["sigma", "mleSigma", "gridSigma"]];
    for (index, (parameter, [own, exact, grid])) in study.parameters.iter().zip(names).enumerate() {
        let symbol = parameter.symbol;
        view.readout(own, symbol, theta[index]).ink(Ink::Magenta);
        view.readout(grid, &format!("grid’s {symbol}"), found[index]).ink(Ink::Amber).minor = search.best.is_none();
        view.readout(exact, &format!("MLE, {}", parameter.formula), best[index]);
    }
    let height = study.log_likelihood(&theta);
    let peak = study.best.as_ref().map_or(f64::INFINITY, |best| study.log_likelihood(best));
    view.readout("logLikelihood", "log-likelihood", height).unit("nats").ink(Ink::Magenta);
    view.readout("bestLogLikelihood", "at the MLE", peak).unit("nats").minor = theta.len() > 1;
    view.readout("evaluations", "points that the grid tried", search.evaluations() as f64).minor();
    let rows = counted(study.sample.data.rows(), "value");
    let spoken = |theta: &[f64]| {
        let each = study
            .parameters
            .iter()
            .zip(theta)
            .map(|(parameter, &value)| format!("{} = {}", parameter.symbol, number(value)));
        each.collect::<Vec<_>>().join(" and ")
    };
    view.describe(&format!("With {}, the log-likelihood of the {rows} is {}.", spoken(&theta), number(height)));

    if let Some(best) = study.best.clone() {
        view.describe(&format!("The maximum is {}, at {}.", number(peak), spoken(&best)));
        let parameters = study.parameters;
        view.action("Go to the MLE", move |settings| {
            parameters.iter().zip(&best).for_each(|(parameter, &value)| settings.put(parameter.setting, value));
        })
        .help("Moves the parameters to the top of the log-likelihood.");
    } else {
        view.notice(
            "The values have no spread, so a narrower distribution always fits better and there is no maximum. Add a \
             value that differs.",
        );
    }
    view.parameters = theta;
}
