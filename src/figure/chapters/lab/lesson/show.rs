//! What the lab shows: its choices, its pictures, its numbers and its tables.

use super::{Descent, Lab};
use crate::api::{self, Learned};
use crate::data::READ_OPTIONS;
use crate::figure::chapters::lab::pictures::Pictures;
use crate::figure::chapters::lab::study::{Exact, Rows};
use crate::figure::chapters::lab::{cures, sheets};
use crate::figure::panels::held_out::{report_test, test_curve};
use crate::figure::prelude::*;

impl Lesson for Lab {
    fn playback(&mut self) -> &mut dyn Playback {
        self
    }

    fn show(&mut self, inputs: &Inputs, view: &mut View) -> Result<()> {
        let exact = self.exact.borrow();
        self.offer_choices(inputs, view);
        sheets::preview(view, &self.table, self.rows.as_ref().map(|rows| &rows.design), self.source == "own");
        let failure = self.obstacle.as_ref().or(if let Exact::Failed(error) = &*exact { Some(error) } else { None });
        if let Some(error) = failure {
            cures::explain_failure(view, error, &self.table, &self.choice, inputs, self.rows.is_some());
        }
        cures::explain_columns(view, &self.table, inputs, failure);

        let moment = self.descent.as_ref().zip(self.rows.as_ref()).map(|(descent, rows)| descent.moment(rows));
        let [descended, solved] =
            [moment.as_ref().map(|it| it as &dyn Learned), exact.fit().map(|it| it as &dyn Learned)];
        let (Some(learned), Some(rows)) = (descended.or(solved), &self.rows) else {
            placeholder(
                view,
                if failure.is_some() { "There is no fit until this is settled." } else { "The fit is not finished." },
            );
            return Ok(());
        };
        let theta =
            moment.as_ref().map(|moment| moment.theta).or(exact.fit().map(|fit| &fit.parameters[..])).unwrap_or(&[]);
        let is_midway = self.runs().iter().any(|run| run.step() < run.last_step());
        self.draw(view, &Pictures { rows, learned, theta, goal: exact.fit().filter(|_| moment.is_some()), is_midway });
        self.report(inputs, view, rows, exact.fit());
        sheets::coefficients(view, learned, exact.fit(), theta);
        let worst = match (&*exact, &self.descent) {
            (Exact::Found(_, worst), _) | (_, Some(Descent { surprises: worst, .. })) => &worst[..],
            _ => &[],
        };
        sheets::surprises(view, &self.table, learned, worst);
        if !self.choice.is_distribution() {
            let source = if solved.is_some() { "the exact fit" } else { "the model at this step" };
            sheets::prediction(view, &self.table, inputs, solved.unwrap_or(learned), source);
        }
        Ok(())
    }
}

impl Lab {
    fn offer_choices(&self, inputs: &Inputs, view: &mut View) {
        let names = || self.table.columns.iter().map(|column| column.name.clone());
        let tables = ["own", "penguins", "ames"].into_iter().skip(usize::from(inputs.table().is_none()));
        view.offer("data", tables.map(String::from).collect());
        view.offer("y", names().collect());
        view.offer("x", names().filter(|name| *name != self.choice.y).collect());
        view.offer("model", self.choice.models.clone());
        view.proposed = self.choice.proposals(inputs);
        view.proposed.push(("data", self.source.clone().into()));
        view.idle.extend(self.choice.idle(inputs));
        view.idle.extend(READ_OPTIONS.iter().filter(|_| self.source != "own").map(|option| option.name));
    }

    fn draw(&self, view: &mut View, pictures: &Pictures) {
        let (main, loss, detail) =
            (slot("data", 1.25).narrow(250.0), slot("loss", 1.0).narrow(140.0), slot("errors", 1.0));
        let (main, loss, detail) = match (&self.descent, pictures.has_detail()) {
            (Some(_), true) => {
                let [main, loss, detail] = view.row(400.0, [main, loss, detail.under().narrow(140.0)]);
                (main, Some(loss), Some(detail))
            }
            (Some(_), false) => {
                let [main, loss] = view.row(360.0, [main, loss]);
                (main, Some(loss), None)
            }
            (None, true) => {
                let [main, detail] = view.row(360.0, [main, detail]);
                (main, None, Some(detail))
            }
            (None, false) => (view.row(360.0, [main])[0], None, None),
        };
        let (panel, words) = pictures.main(main);
        view.add(panel);
        let (model, y, rows) = (&self.choice.model, &self.choice.y, counted(pictures.rows.plain.rows(), "row"));
        view.describe(&format!("The {model} model of {y}, on {rows}. The picture shows {words}."));
        if let (Some(area), Some(Descent { training, .. })) = (loss, &self.descent) {
            let mut panel = training.loss_panel(area, false);
            if !training.run.watched().is_empty() {
                panel.keys.clear();
                panel.key(Swatch::Line, Ink::Blue, "training");
            }
            test_curve(&mut panel, &training.run);
            if let Some(fit) = pictures.goal {
                panel.horizontal(fit.objective, Ink::Text).dashed().named("exact fit");
            }
            view.add(panel);
            view.hint = match pictures.goal {
                _ if self.choice.is_distribution() => {
                    "A distribution describes the response alone, and uses no features."
                }
                Some(_) => "Dashed lines are the exact fit. Press play to watch descent close in.",
                None => "Press play to watch the descent.",
            };
        }
        if let Some(area) = detail {
            view.add(pictures.detail(area));
        }
    }

    fn report(&self, inputs: &Inputs, view: &mut View, rows: &Rows, fit: Option<&api::Fit>) {
        if let Some(Descent { training, test, .. }) = &self.descent {
            training.report(inputs, view);
            test.iter().for_each(|test| report_test(view, training, test));
        }
        if let Some(fit) = fit {
            if self.descent.is_some() {
                view.readout("bestObjective", "loss of the exact fit", fit.objective);
            } else {
                view.parameters.clone_from(&fit.parameters);
                view.readout("objective", "objective", fit.objective).ink(Ink::Magenta);
                for (name, label, data) in
                    [("accuracy", "accuracy", &fit.design.data), ("testAccuracy", "test accuracy", &fit.design.test)]
                {
                    if let Some(accuracy) = fit.assess(data).and_then(|it| it.confusion.accuracy()) {
                        view.readout(name, label, accuracy).percent();
                    }
                }
            }
            if let Some(value) = fit.log_likelihood {
                view.readout("logLikelihood", "its log-likelihood", value).printed(significant(value, 7));
            }
        }
        view.readout("rowsUsed", "training rows", rows.plain.rows() as f64).minor();
        let has_prior = self.settings.number("l2") > 0.0;
        if has_prior {
            view.action("Remove the prior", |settings| settings.put("l2", 0.0)).help("Sets λ to 0.");
        }
        let encoder = &rows.design.encoder;
        // A prior is on the standardized weights, so a script that repeats the fit has to know their scales.
        let (data, scaling) = if has_prior { (&rows.design.data, Some(&encoder.scaling)) } else { (&rows.plain, None) };
        view.data = Some((encoder.names(), data.clone()));
        (view.export.scaling, view.export.classes) = (scaling.cloned(), encoder.classes.clone());
    }
}

fn placeholder(view: &mut View, words: &str) {
    let [area, ..] = view.row(60.0, [slot("data", 1.0).narrow(60.0)]);
    let mut panel = Panel::diagram(area);
    panel.text(panel.at_share(0.5, 0.5), words, Ink::Muted);
    view.add(panel);
    view.describe(words);
}
