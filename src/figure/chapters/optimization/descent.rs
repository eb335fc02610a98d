//! Gradient descent on J = ½(cθ₁² + θ₂²). By itself, θ₁ descends the curve ½cθ₁², so one run shows both.

use super::course::{pair, start, start_knob};
use crate::api;
use crate::figure::panels::controls::{DECAY, EPOCHS, RATE};
use crate::figure::panels::loss::{loss_panel, playhead, step_axis};
use crate::figure::panels::narration::{explain_ending, write_update};
use crate::figure::panels::path::trail;
use crate::figure::panels::regions::{valley, valley_levels};
use crate::figure::panels::training::SHOW_STEP;
use crate::figure::prelude::*;
use crate::model::Surface;
use crate::run::Run;

pub const FIGURE: Figure = Figure {
    name: "descent",
    title: "The size of a step",
    summary: "Too small a rate crawls, a larger one zigzags, and past 2 ÷ curvature descent climbs.",
    controls: &[CONTROLS],
    body: Body::Live(open),
};

const CONTROLS: &[Control] = &[
    RATE.range(0.001, 3.0).starting_at(0.42),
    DECAY.main().help("The share of the rate lost at each step."),
    Control::number("curvature", "Curvature c", 4.0).range(1.0, 20.0).help("How sharply the loss bends along θ₁."),
    EPOCHS.range(1.0, 200.0).starting_at(20.0).label("Steps").help("How many steps to take.").more(),
    start(&[-2.0, 2.5]),
    SHOW_STEP,
];

/// A button's label, the product αc that it sets, and its decay.
const PRESETS: [(&str, f64, f64, &str); 5] = [
    ("Too slow", 0.08, 0.0, "Sets a rate that barely moves θ₁."),
    ("About right", 1.0, 0.0, "Sets the rate that takes θ₁ to 0 in one step."),
    ("Oscillating", 1.88, 0.0, "Sets a rate just under the limit."),
    ("Divergent", 2.12, 0.0, "Sets a rate just over the limit."),
    ("Rescued by decay", 2.4, 0.08, "Starts over the limit, and lets the rate shrink."),
];

struct Descent {
    surface: Surface,
    curvature: f64,
    run: Run,
}

fn open(inputs: &Inputs) -> Result<Box<dyn Lesson>> {
    let curvature = inputs.number("curvature");
    let surface = Surface::quadratic(curvature, 1.0);
    let run = Run::new(Box::new(surface.clone()), inputs.numbers("init").to_vec(), api::plan(inputs))?;
    Ok(Box::new(Descent { surface, curvature, run }))
}

impl Lesson for Descent {
    fn playback(&mut self) -> &mut dyn Playback {
        &mut self.run
    }

    fn show(&mut self, inputs: &Inputs, view: &mut View) -> Result<()> {
        let (run, limit) = (&self.run, 2.0 / self.curvature);
        let path: Vec<Point> = run.path().iter().map(|point| pair(point.theta)).collect();
        let (objective, rate) = (run.losses()[run.step()], self.rate(run.step().max(1) as f64));
        let [curve, map, loss, schedule] = view.row(
            350.0,
            [
                slot("curve", 1.15).narrow(190.0),
                slot("path", 1.1).narrow(190.0),
                slot("loss", 0.85).narrow(125.0),
                slot("schedule", 1.0).under().paired(),
            ],
        );
        view.add(self.curve_panel(curve, &path));
        view.add(self.path_panel(map, path));
        let mut loss = loss_panel(loss, run, Axis::log("loss J", 1e-8, 1e4));
        playhead(&mut loss, run.step(), objective);
        view.add(loss);
        let mut schedule =
            Panel::new(schedule, step_axis(run), Axis::from_zero("rate", &[1.4 * limit, run.plan().rate]));
        schedule.rectangle([0.0, limit], schedule.at_share(1.0, 1.0), Ink::Red.tint(0.15)).edged();
        schedule.text(schedule.at_share(1.0, 1.0), "above 2/c", Ink::Red).left();
        schedule.curve(&|step| self.rate(step), Ink::Blue);
        playhead(&mut schedule, run.step(), self.rate(run.step() as f64));
        view.add(schedule);

        view.hint = "Drag the start.";
        for (label, product, decay, help) in PRESETS {
            view.action(label, move |settings| {
                settings.put("rate", product / settings.number("curvature"));
                settings.put("decay", decay);
            })
            .help(help);
        }
        let factor = denoised(1.0 - rate * self.curvature, 1.0);
        view.parameters = run.parameters().to_vec();
        view.readout("objective", "loss J", objective).ink(Ink::Magenta);
        view.readout("stepRate", "this step’s rate", rate).ink(Ink::Blue);
        view.readout("factor", "it multiplies θ₁ by", factor);
        view.readout("limit", "rate limit ⟦2/c⟧", limit).minor();
        let (step, theta, loss, factor) = (run.step(), vector(run.parameters()), number(objective), number(factor));
        view.describe(&format!(
            "At step {step}, θ is {theta} and the loss is {loss}. A step multiplies θ₁ by {factor}."
        ));
        explain_ending(view, inputs, run, run.losses()[run.furthest()]);
        if view.notices.is_empty() && self.rate(run.last_step() as f64) >= limit {
            view.notice("The rate is not below ⟦2/c⟧, so no step brings θ₁ any closer to 0. Try a smaller one.");
        }
        if inputs.switch("showStep") {
            write_update(view, run, &|index| subscripted("θ", index + 1));
        }
        Ok(())
    }
}

impl Descent {
    fn rate(&self, step: f64) -> f64 {
        self.run.plan().rate * (1.0 - self.run.plan().decay).powf(step)
    }

    fn curve_panel(&self, area: Area, path: &[Point]) -> Panel {
        let on_curve = |theta: f64| [theta, self.surface.at(theta, 0.0).value];
        let reach = path[0][0].abs().max(3.0);
        let heights = Axis::new("One parameter: ½cθ₁²", 0.0, on_curve(reach)[1]).padded(0.04);
        let mut panel = Panel::new(area, Axis::new("θ₁", -reach, reach), heights);
        panel.curve(&|theta| on_curve(theta)[1], Ink::Blue);
        trail(&mut panel, path.iter().map(|theta| on_curve(theta[0])).collect(), Ink::Magenta);

        // The coming step is drawn out. Once there is none to come, the first stands for them all.
        let step = if self.run.stop().is_some() { 0 } else { path.len() - 1 };
        let ([theta, loss], slope) = (on_curve(path[step][0]), self.curvature * path[step][0]);
        let next = theta - self.rate(step as f64 + 1.0) * slope;
        let tangent = [-0.7, 0.7].map(|run| [theta + run, loss + run * slope]);
        panel.line(tangent.to_vec(), Ink::Text).size(1.0).named("tangent");
        panel.segment([next, loss], on_curve(next), Ink::Muted).size(1.0).dashed().named("back to the curve");
        panel.arrow([theta, loss], [next, loss], Ink::Text);
        let label = format!("step {}: −rate × slope", step + 1);
        panel.text([0.0, loss], &label, Ink::Text).backed().above();
        let other = path[0][1];
        panel
            .handle("The start on the curve", on_curve(path[0][0]))
            .knob(Ink::Text)
            .on_drag(Direction::Across, move |settings, [theta, _]| settings.put("init", vec![theta, other]));
        panel
    }

    fn path_panel(&self, area: Area, path: Vec<Point>) -> Panel {
        let reach = path[0][0].abs().max(3.0);
        let up = Axis::new("Two parameters: θ₂", path[0][1].min(-1.5), path[0][1].max(3.3));
        let mut panel = Panel::new(area, Axis::new("θ₁", -reach, reach), up);
        let losses = Grid::over(&panel.scale, 5.0).sample(&|x, y| self.surface.at(x, y).value);
        valley(&mut panel, &losses, &valley_levels(&losses, 0.0, 8), Ink::Blue);
        start_knob(&mut panel, path[0]);
        trail(&mut panel, path, Ink::Magenta);
        panel.dot([0.0; 2], Ink::Text).shaped(Marker::Star).size(4.0).named("minimum");
        panel
    }
}
