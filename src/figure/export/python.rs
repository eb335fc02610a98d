//! A Python script that fits a figure's exported rows again.

use super::exact;
use crate::data::Scale;
use crate::figure::Session;
use crate::model::Model;

impl Session {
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
pub(super) fn refit(model: &Model, l2: f64) -> Option<&'static str> {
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
