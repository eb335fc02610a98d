//! §12.2: a model of whole rows beside a model of the class alone, on the same emails.

mod pictures;
mod rivals;

use crate::figure::panels::controls::{BATCH, DECAY, EPOCHS, RATE, SEED, SHUFFLE};
use crate::figure::panels::sample::COLUMNS;
use crate::figure::panels::training::{LiveTraining, SHOW_STEP};
use crate::figure::prelude::*;
use crate::model::{Model, Penalty, Problem};
use crate::{api, data};
use rivals::{MOST_FEATURES, Rivals};

pub const FIGURE: Figure = Figure {
    name: "naive-bayes",
    title: "Whole rows, or the class alone",
    summary: "Naive Bayes can make up new rows; logistic regression cannot, but fits the class at least as well.",
    controls: &[CONTROLS, COLUMNS, data::READ_OPTIONS],
    body: Body::Live(open),
};

const CONTROLS: &[Control] = &[
    Control::number("rows", "Emails m", 256.0)
        .range(1.0, 4096.0)
        .whole()
        .logarithmic()
        .help("How many rows both models learn from."),
    Control::number("echo", "“prize” echoes “free”", 0.7)
        .range(0.0, 1.0)
        .help("How often one word copies the other. Naive Bayes assumes never."),
    RATE.range(0.001, 1.0).starting_at(0.06).more(),
    BATCH.starting_at(64.0).more(),
    EPOCHS.starting_at(40.0).more(),
    DECAY.starting_at(0.01),
    SEED,
    SHUFFLE,
    SHOW_STEP.more(),
    Control::numbers("query", "The row to classify", &[1.0, 1.0])
        .range(0.0, 1.0)
        .whole()
        .items(0, MOST_FEATURES, 1)
        .help("Each feature of the row that both models classify. Those left off are 0.")
        .in_picture()
        .view_only(),
    Control::number("draw", "Draw", 0.0)
        .range(0.0, 1e6)
        .whole()
        .help("Which set of new rows is sampled from the model.")
        .in_picture()
        .view_only(),
];

struct Emails {
    rivals: Rc<Rivals>,
    training: LiveTraining,
}

fn open(inputs: &Inputs) -> Result<Box<dyn Lesson>> {
    let rivals = inputs.remember("rivals", &["rows", "echo", "seed", "x", "y"], || Rivals::new(inputs))?;
    let problem = Problem::new(Model::NaiveBayes, rivals.sample.data.clone(), Penalty::NONE)?;
    let training = LiveTraining::new(problem, vec![0.5; rivals.counted.len()], api::plan(inputs))?;
    Ok(Box::new(Emails { rivals, training }))
}

impl Lesson for Emails {
    fn playback(&mut self) -> &mut dyn Playback {
        &mut self.training
    }

    fn show(&mut self, inputs: &Inputs, view: &mut View) -> Result<()> {
        let rivals = &*self.rivals;
        let mut query = inputs.numbers("query").to_vec();
        query.resize(rivals.features(), 0.0);
        let verdicts = rivals.verdicts(&query);
        let extra = rivals.features().saturating_sub(4) as f64;
        // Each row of the model is a button.
        let least = 50.0 + view.target().max(25.0) * (8.0 + extra);
        let slots = [
            slot("model", 1.0).narrow(least),
            slot("losses", 1.0).narrow(150.0),
            slot("rows", 1.0).under().narrow(110.0 + 14.0 * extra),
        ];
        let [model, losses, rows] = view.row_in_pixels(least.max(330.0 + 30.0 * extra), slots);
        let model = pictures::model_panel(model, rivals, self.training.theta(), verdicts);
        let boxes = pictures::tick_boxes(&model, &rivals.sample.names, &query);
        view.add(model);
        view.add(boxes);
        view.add(pictures::loss_panel(losses, rivals));
        view.add(pictures::rows_panel(rows, rivals, inputs));
        view.hint =
            "[model]Tick the features of a new row, and compare the two verdicts. Play to watch SGD find the counts.";
        view.action("Sample new rows", |settings| settings.put("draw", settings.number("draw") + 1.0))
            .help("Has naive Bayes make up another set of rows.");
        view.only_if(rivals.sample.scaling.is_none(), &["rows", "echo"]);

        rivals.report(view, verdicts);
        view.describe("SGD looks for the same probabilities that counting gives.");
        let (first, notices) = (view.readouts.len(), view.notices.len());
        self.training.report(inputs, view);
        if rivals.certainty().is_some() {
            // No smaller rate would keep the run inside the domain, so that advice is dropped.
            view.notices.truncate(notices);
        }
        view.readouts[first].label = "joint, by SGD".into();
        view.readouts[first].ink = Ink::Text;
        view.readouts[first + 1].minor();
        let sheet = view.sheet("The probabilities of naive Bayes").head(&["", "by counting", "by SGD"]).folded();
        for (index, (&counted, &learned)) in rivals.counted.iter().zip(self.training.theta()).enumerate() {
            sheet.row(&rivals.parameter_name(index), &[counted, learned]);
        }
        rivals.sample.report(view);
        // Each feature's name already says which of its levels counts as 1.
        view.notices.retain(|notice| !notice.text.starts_with("Each level of"));
        Ok(())
    }
}
