//! Rows kept out of training, and how a run fares on them.

use std::rc::Rc;

use super::loss::thinned;
use super::training::LiveTraining;
use crate::Result;
use crate::data::Dataset;
use crate::figure::View;
use crate::format::{counted, number};
use crate::model::{Penalty, Problem};
use crate::run::Run;
use crate::scene::{Ink, Marker, Panel, Swatch};

/// Has a run that has not yet begun measure its loss on `rows` after each epoch. `None` where there are no rows.
pub fn hold_out(training: &mut LiveTraining, rows: &Rc<Dataset>) -> Result<Option<Problem>> {
    if rows.rows() == 0 {
        return Ok(None);
    }
    let test = Problem::new(training.problem.model().clone(), rows.clone(), Penalty::NONE)?;
    let watched = test.clone();
    training.run.watch(Box::new(move |theta| watched.mean_loss(theta)));
    Ok(Some(test))
}

/// Adds the test loss to a panel of the loss, if the run has been watching one.
pub fn test_curve(panel: &mut Panel, run: &Run) {
    if !run.watched().is_empty() {
        let points = (0..).zip(run.watched()).map(|(epoch, &loss)| [(epoch * run.steps_per_epoch()) as f64, loss]);
        let points = thinned(panel, points.collect());
        let few = points.iter().step_by(points.len().div_ceil(10)).copied().collect();
        panel.line(points, Ink::Amber).named("test");
        panel.dots(few, Ink::Amber).shaped(Marker::Diamond).size(3.5);
        panel.key(Swatch::Dot(Marker::Diamond), Ink::Amber, "test");
    }
}

/// The readouts `testLoss` and, for a classifier, `testAccuracy`.
pub fn report_test(view: &mut View, training: &LiveTraining, test: &Problem) {
    let survey = test.survey(training.theta());
    view.readout("testLoss", "test loss", survey.objective).unit(training.loss_name().1).ink(Ink::Amber);
    if let Some(accuracy) = survey.accuracy {
        view.readout("testAccuracy", "test accuracy", accuracy).percent();
    }
    view.describe(&format!("On {} the loss is {}.", counted(test.data().rows(), "test row"), number(survey.objective)));
}
