//! What a figure gives to other programs: its rows and its trace as CSV, and a Python script that fits the rows again.

use super::Session;
use crate::data::{Scale, Scaling, write_csv};
use crate::model::Model;
use crate::settings::Value;

/// The rows that are held as cells of text at one time.
const BLOCK: usize = 1000;

/// What [`View::data`](super::View::data) means.
#[derive(Default)]
pub struct Export {
    /// How the rows were standardized. They are exported in the file's own units.
    pub scaling: Option<Scaling>,
    /// The names that the response's codes stand for.
    pub classes: Vec<String>,
    /// The regression model that is fitted to the rows, and its λ.
    regression: Option<(Model, f64)>,
}

impl Export {
    /// Offers a Python script, if this is a regression model.
    pub fn fitted(&mut self, model: &Model, l2: f64) {
        self.regression = refit(model, l2).map(|_| (model.clone(), l2));
    }

    /// The scale of a feature or, one past the last, of the response.
    fn scale(&self, column: usize) -> Scale {
        self.scaling.as_ref().map_or(Scale::SAME, |scaling| *scaling.features.get(column).unwrap_or(&scaling.response))
    }
}

fn exact(value: f64) -> String {
    Value::Number(value).to_string()
}

/// A standardized value as the file had it, less the rounding of the trip there and back.
fn restored(value: f64, scale: Scale) -> String {
    let own = scale.undo(value);
    if scale == Scale::SAME || own == 0.0 {
        return exact(own);
    }
    let lost = libm::ceil(libm::log10(1.0 + (scale.mean / own).abs()));
    let digits = (14.0 - lost) as usize;
    exact(if lost > 14.0 { 0.0 } else { format!("{own:.digits$e}").parse().unwrap_or(own) })
}

impl Session {
    pub fn exports(&mut self) -> Vec<&'static str> {
        let has_trace = self.lesson().is_some_and(|lesson| !lesson.playback().runs().is_empty());
        let has_data = self.view.data.is_some();
        let kinds =
            [("data", has_data), ("trace", has_trace), ("python", has_data && self.view.export.regression.is_some())];
        kinds.into_iter().filter(|(_, has)| *has).map(|(kind, _)| kind).collect()
    }

    /// The features, the response and, where its codes stand for a file's labels, the label.
    pub fn data_csv(&self) -> Option<String> {
        let ((names, data), export) = (self.view.data.as_ref()?, &self.view.export);
        let label = names.last().filter(|_| !export.classes.is_empty()).map(|name| format!("{name} (label)"));
        let mut text = write_csv(&[names.iter().cloned().chain(label).collect()]);
        let cells = |row: usize| {
            let columns = data.features.iter().chain([&data.response]).enumerate();
            let numbers = columns.map(|(column, values)| restored(values[row], export.scale(column)));
            numbers.chain(export.classes.get(data.response[row] as usize).cloned()).collect()
        };
        for first in (0..data.rows()).step_by(BLOCK) {
            text += &write_csv(&(first..data.rows().min(first + BLOCK)).map(cells).collect::<Vec<_>>());
        }
        Some(text)
    }

    /// Every step of every run, with its batch's loss. θ is given at the steps for which the run kept it.
    pub fn trace_csv(&mut self) -> Option<String> {
        let [present, last, _] = self.timeline();
        let playback = self.lesson()?.playback();
        let width = playback.runs().iter().map(|run| run.parameters().len()).max()?;
        playback.seek(last);
        let head = ["run", "optimizer", "step", "loss"].map(String::from);
        let mut text = write_csv(&[head.into_iter().chain((0..width).map(|i| format!("theta{i}"))).collect()]);
        for (index, run) in playback.runs().iter().enumerate() {
            let mut path = run.path().into_iter().peekable();
            for (step, &loss) in run.losses().iter().enumerate() {
                text += &format!("{},{},{step},{}", index + 1, run.plan().optimizer.name(), exact(loss));
                if let Some(point) = path.next_if(|point| point.step == step) {
                    point.theta.iter().for_each(|&value| text += &format!(",{}", exact(value)));
                }
                text.push('\n');
            }
        }
        playback.seek(present);
        Some(text)
    }

    /// It finds the columns by position, so no text of the reader's is in it.
    pub fn python(&self) -> Option<String> {
        let ((_, data), export) = (self.view.data.as_ref()?, &self.view.export);
        let (model, l2) = export.regression.as_ref()?;
        let (name, count, fit) = (self.figure.name, data.features.len(), refit(model, *l2)?);
        let scales: Vec<Scale> = (0..=count).map(|column| export.scale(column)).collect();
        let list =
            |part: fn(&Scale) -> f64| scales.iter().map(|scale| exact(part(scale))).collect::<Vec<_>>().join(", ");

        let (mut before, mut after) = (String::new(), String::new());
        if scales.iter().any(|scale| *scale != Scale::SAME) {
            let (means, deviations) = (list(|scale| scale.mean), list(|scale| scale.deviation));
            before = format!("mean, sd = np.array([{means}]), np.array([{deviations}])\nrows = (rows - mean) / sd\n");
            let sign = if matches!(model, Model::Ordinal { .. }) { '+' } else { '-' };
            after = format!(
                "# Those are for standardized columns. In the file's own units:\n\
                 w = w * sd[-1] / sd[:-1]\n\
                 b = b * sd[-1] + mean[-1] {sign} w @ mean[:-1]\n\
                 print(\"own intercepts\", b.tolist())\n\
                 print(\"own weights\", w.tolist())\n"
            );
        }
        Some(format!(
            "# The exact fit to {name}-data.csv. Needs: pip install statsmodels scikit-learn\n\
             import numpy as np\n\
             import pandas as pd\n\n\
             rows = pd.read_csv(\"{name}-data.csv\").iloc[:, :{}].to_numpy(float)\n\
             {before}X, y, m, l2 = rows[:, :-1], rows[:, -1], len(rows), {}\n\n\
             {fit}\n\n\
             print(\"intercepts\", b.tolist())\n\
             print(\"weights\", w.tolist())\n{after}",
            count + 1,
            exact(*l2)
        ))
    }
}

/// Python that leaves the intercepts (or cut points) in `b` and the weights in `w`. Each library weighs its penalty
/// in its own way; ours is J = mean loss + (λ/2)‖w‖².
fn refit(model: &Model, l2: f64) -> Option<&'static str> {
    Some(match (model, l2 > 0.0) {
        (Model::Linear, false) => {
            "import statsmodels.api as sm\n\
             fit = sm.OLS(y, np.c_[np.ones(m), X]).fit(method=\"qr\")\n\
             b, w = fit.params[:1], fit.params[1:]"
        }
        (Model::Logistic, false) => {
            "import statsmodels.api as sm\n\
             fit = sm.Logit(y, np.c_[np.ones(m), X]).fit(maxiter=200, disp=0)\n\
             b, w = fit.params[:1], fit.params[1:]"
        }
        (Model::Linear, true) => {
            "from sklearn.linear_model import Ridge\n\
             fit = Ridge(alpha=m * l2 / 2, solver=\"svd\").fit(X, y)\n\
             b, w = np.array([fit.intercept_]), fit.coef_"
        }
        (Model::Logistic, true) => {
            "from sklearn.linear_model import LogisticRegression\n\
             fit = LogisticRegression(C=1 / (m * l2), solver=\"newton-cholesky\", tol=1e-12).fit(X, y)\n\
             b, w = fit.intercept_, fit.coef_[0]"
        }
        (Model::Softmax { .. }, _) => {
            "from sklearn.linear_model import LogisticRegression\n\
             two = len(set(y)) == 2  # scikit-learn then fits only the difference between the classes\n\
             C = (1 + two) / (m * l2) if l2 else np.inf\n\
             fit = LogisticRegression(C=C, solver=\"newton-cholesky\", tol=1e-12).fit(X, y)\n\
             b, w = (np.r_[0 * a, a] if two else a for a in (fit.intercept_, fit.coef_))\n\
             b, w = b - b.mean(), w - w.mean(axis=0)"
        }
        (Model::Ordinal { .. }, _) => {
            "from scipy.optimize import minimize\n\
             from statsmodels.miscmodels.ordinal_model import OrderedModel\n\
             model, d = OrderedModel(y, X, distr=\"logit\"), X.shape[1]\n\
             J = lambda p: l2 / 2 * p[:d] @ p[:d] - model.loglike(p) / m\n\
             p = minimize(J, model.start_params, jac=\"3-point\", tol=1e-10).x\n\
             b, w = model.transform_threshold_params(p)[1:-1], p[:d]"
        }
        _ => return None,
    })
}
