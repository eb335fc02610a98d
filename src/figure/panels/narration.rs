//! A run in words: how it ended, and its last update written out.

use crate::figure::View;
use crate::format::{count, counted, first_few, number, significant, subscripted, vector};
use crate::model::Model;
use crate::optim::Optimizer;
use crate::run::{Run, Stop};
use crate::settings::Settings;

/// Homework is checked against these numbers, so they carry more digits than a readout.
const DIGITS: usize = 7;
const MOST_PARAMETERS: usize = 200;
const MOST_ROWS: usize = 16;

/// Says why a run stopped early or went uphill, and what to try. `final_loss` is J at its last step.
pub fn explain_ending(view: &mut View, settings: &Settings, run: &Run, final_loss: f64) {
    let Some(ending) = run.ending() else { return };
    let next = count(ending.step + 1);
    // A rise too small to print is only the noise of the batches.
    let has_risen = final_loss > run.start_loss() && number(final_loss) != number(run.start_loss());
    let text = match ending.stop {
        Stop::Diverged => {
            let reach = ending.rejected_loss.filter(|loss| loss.is_finite());
            let reach = reach.map_or("past any number".into(), |loss| format!("to {}", significant(loss, 2)));
            format!(
                "The run diverged: step {next} would take the loss {reach}, so it stops just before. Each step \
                 overshoots the valley and lands higher on the far side. Try a smaller learning rate."
            )
        }
        Stop::OutOfDomain => {
            let target = match ending.rejected.as_deref() {
                Some(&[theta]) => format!(" to {}", number(theta)),
                Some(theta) if theta.len() <= 4 => format!(" to {}", vector(theta)),
                _ => " too far".into(),
            };
            let rule = ending.violation.unwrap_or("the model has no meaning there");
            format!(
                "Step {next} would jump{target}, but {rule}. The run stops just before. Try a smaller learning rate."
            )
        }
        Stop::Separable => {
            view.notice(
                "The classes can be parted without a mistake, so the loss has no minimum: it keeps falling as the \
                 weights grow. A prior on the weights (λ above 0) restores one.",
            );
            return;
        }
        _ if has_risen && !run.objective().learns_from_mistakes() => format!(
            "The run ends higher than it began: the loss goes from {} to {}. Try a smaller learning rate.",
            number(run.start_loss()),
            number(final_loss)
        ),
        _ => return,
    };
    let notice = view.notice(&text);
    if settings.has("rate") && !run.plan().optimizer.uses_all_rows() {
        let rate = if settings.given("rate") { settings.number("rate") } else { run.plan().rate };
        notice.cure("Halve the rate", move |settings| settings.put("rate", rate / 2.0));
    }
}

/// "Show this step": the batch, the gradient, the rate and the new parameters. `name` names a parameter.
pub fn write_update(view: &mut View, run: &Run, name: &dyn Fn(usize) -> String) {
    let sheet = view.sheet("This step");
    let Some(update) = run.last_update() else {
        sheet.line("Step 0 is the start, so there is no update to show yet. Go forward one step.".into());
        return;
    };
    let (plan, exact) = (run.plan(), |value: f64| significant(value, DIGITS));
    let batch = match update.rows.len() {
        all if all == run.objective().rows() => "all the rows".into(),
        1 => format!("row {}", update.rows[0] + 1),
        size => {
            let rows = first_few(size, MOST_ROWS, &|index| (update.rows[index] + 1).to_string());
            format!("{} ({rows})", counted(size, "row"))
        }
    };
    sheet.line(format!("Update ⟦t = {}⟧ uses {batch}. The loss there was {}.", count(update.step), exact(update.loss)));
    sheet.line(match plan.optimizer.uses_all_rows() {
        true => format!("The search went {} times the length of its direction.", exact(update.rate)),
        false => {
            let (rate, decay) = (exact(plan.rate), exact(plan.decay));
            format!("With ⟦α = {rate}⟧ and decay ⟦β = {decay}⟧, its rate is ⟦α(1 − β)ᵗ = {}⟧.", exact(update.rate))
        }
    });
    sheet.line(rule(plan.optimizer).into()).head(&["", "before", "gradient", "move", "after"]);
    for index in 0..update.after.len().min(MOST_PARAMETERS) {
        let (before, after) = (update.before[index], update.after[index]);
        let numbers = [before, update.gradient[index], after - before, after];
        sheet.rows.push([name(index)].into_iter().chain(numbers.map(exact)).collect());
    }
    if update.after.len() > MOST_PARAMETERS {
        sheet.line(format!("These are the first {MOST_PARAMETERS} of {}.", counted(update.after.len(), "parameter")));
    }
}

fn rule(optimizer: Optimizer) -> &'static str {
    match optimizer {
        Optimizer::Sgd => "Each move is ⟦−rate × gradient⟧.",
        Optimizer::Momentum => "Each move is ⟦−rate × gradient⟧ plus the momentum times the move before.",
        Optimizer::Adam => {
            "Each move is minus the rate times the gradient’s running mean, over its running root mean square."
        }
        Optimizer::LineSearch => "The direction is −gradient.",
        Optimizer::Newton => "The direction is ⟦−Hessian⁻¹ × gradient⟧.",
        Optimizer::Bfgs => "The direction is −gradient, bent by an estimate of ⟦Hessian⁻¹⟧ made from earlier steps.",
    }
}

/// A parameter's symbol, as the book writes it.
pub fn parameter_name(model: &Model, features: usize, index: usize) -> String {
    match (model, model.layout(features)) {
        (Model::Network { .. }, Some(layout)) => {
            let depth = layout.layers.iter().take_while(|layer| layer.bias(layer.outputs - 1) < index).count();
            let layer = &layout.layers[depth];
            let (from, to) =
                ((index - layer.weight(0, 0)) / layer.outputs + 1, (index - layer.weight(0, 0)) % layer.outputs + 1);
            match from > layer.inputs {
                true => format!("{}[{to}]", subscripted("b", depth + 1)),
                false => format!("{}[{from}, {to}]", subscripted("W", depth + 1)),
            }
        }
        (Model::Softmax { .. }, _) => {
            format!("{}, class {}", subscripted("β", index % (features + 1)), index / (features + 1))
        }
        (Model::Ordinal { .. }, _) if index < features => subscripted("β", index + 1),
        (Model::Ordinal { .. }, _) => subscripted("c", index + 1 - features),
        (Model::Linear | Model::Logistic | Model::Perceptron, _) => subscripted("β", index),
        (Model::NaiveBayes, _) if index == 0 => "P(class 1)".into(),
        (Model::NaiveBayes, _) => {
            format!("P({} | class {})", subscripted("x", (index - 1) % features + 1), (index - 1) / features)
        }
        (Model::Normal, _) => ["μ", "σ"][index].into(),
        (Model::Poisson | Model::Exponential, _) => "λ".into(),
        _ => "θ".into(),
    }
}
