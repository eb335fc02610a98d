"""Writes exact.json: what scipy, scikit-learn and statsmodels give for posteriors, curves and standard errors.

Run it from this folder.
"""

import json

import numpy as np
import statsmodels.api as sm
from scipy import stats
from sklearn import metrics
from sklearn.gaussian_process import GaussianProcessRegressor, kernels
from sklearn.naive_bayes import BernoulliNB
from statsmodels.miscmodels.ordinal_model import OrderedModel

random = np.random.default_rng(12)


def beliefs() -> list[dict]:
    families = {"beta": stats.beta, "gamma": lambda shape, rate: stats.gamma(shape, scale=1 / rate), "normal": stats.norm}
    shapes = [("beta", 3, 7), ("beta", 0.05, 0.5), ("beta", 0.5, 300), ("beta", 7e5, 3e5), ("gamma", 0.05, 2)]
    shapes += [("gamma", 3, 0.5), ("gamma", 1500, 40), ("gamma", 1e6, 3), ("normal", -2, 0.3)]
    tails = [1e-9, 0.025, 0.975]
    answers = []
    for family, a, b in shapes:
        belief = families[family](a, b)
        quantiles = belief.ppf(tails)
        answers.append(
            dict(family=family, parameters=[a, b], tails=tails, quantiles=quantiles)
            | dict(densities=belief.pdf(quantiles), moments=[belief.mean(), belief.std()])
        )
    return answers


def information() -> dict:
    p, q = random.dirichlet(np.ones(6), 2)
    p_x, q_x = p.reshape(3, 2).sum(1), q.reshape(3, 2).sum(1)
    # The chain rule: joint = marginal + conditional.
    joint = [stats.entropy(p, base=2), stats.entropy(p, q, base=2)]
    marginal = [stats.entropy(p_x, base=2), stats.entropy(p_x, q_x, base=2)]
    return dict(p=p, q=q, joint=joint, conditional=np.subtract(joint, marginal))


def curves() -> dict:
    actual = random.integers(2, size=40)
    scores = (actual + random.normal(size=40)).round(1)
    false_alarms, hits, _ = metrics.roc_curve(actual, scores, drop_intermediate=False)
    precision, recall, _ = metrics.precision_recall_curve(actual, scores)
    return dict(
        actual=actual,
        scores=scores,
        roc=np.c_[false_alarms, hits].ravel(),
        precisionRecall=np.c_[recall, precision][-2::-1].ravel(),
        areas=[metrics.roc_auc_score(actual, scores), metrics.average_precision_score(actual, scores)],
    )


def classifiers() -> dict:
    x = (random.normal(size=(80, 2)) * [1, 5] + [3, 0]).round(2)
    y = np.digitize(x @ [1, 0.2] + random.logistic(size=80), [1.9, 4.1])
    softmax = sm.MNLogit(y, sm.add_constant(x)).fit(disp=0, tol=1e-14)
    # statsmodels holds class 0 at zero. This moves to parameters that sum to zero over the classes.
    centre = np.kron((np.eye(3) - 1 / 3)[:, 1:], np.eye(3))
    ordinal = OrderedModel(y, x, distr="logit").fit(method="newton", disp=0)
    # statsmodels' last parameter is the logarithm of the gap between the cut points.
    gap = np.exp(ordinal.params[3])
    to_cuts = np.eye(4)
    to_cuts[3, 2:] = [1, gap]
    predicted = softmax.predict().argmax(1)
    return dict(
        rows=np.c_[x, y].ravel(),
        softmax=centre @ softmax.params.T.ravel(),
        softmaxErrors=np.sqrt(np.diag(centre @ softmax.cov_params() @ centre.T)),
        ordinal=[*ordinal.params[:3], ordinal.params[2] + gap],
        ordinalErrors=np.sqrt(np.diag(to_cuts @ ordinal.cov_params() @ to_cuts.T)),
        confusion=metrics.confusion_matrix(y, predicted).ravel(),
        ratios=np.array(metrics.precision_recall_fscore_support(y, predicted)[:3]).T.ravel(),
    )


def band() -> dict:
    """A Gaussian process with a linear kernel is Bayesian linear regression."""
    x, y, at = random.normal(2, 1, size=(6, 1)).round(2), random.normal(size=6).round(2), np.array([[-3], [2], [8.0]])
    noise, weight_prior, intercept_prior = 0.4, 1.5, 3.0
    kernel = weight_prior**2 * kernels.DotProduct(intercept_prior / weight_prior)
    process = GaussianProcessRegressor(kernel, alpha=noise**2, optimizer=None).fit(x, y)
    mean, deviation = process.predict(at, return_std=True)
    return dict(rows=np.c_[x, y].ravel(), spreads=[noise, weight_prior, intercept_prior], at=at.ravel(), mean=mean, line=deviation)


def naive_bayes() -> dict:
    x, y = random.integers(2, size=(15, 3)), random.integers(2, size=15)
    model = BernoulliNB(alpha=1).fit(x, y)
    return dict(rows=np.c_[x, y].ravel(), smoothed=np.exp([model.class_log_prior_[1], *model.feature_log_prob_.ravel()]))


def densities() -> list[float]:
    return [stats.binom.logpmf(4, 12, 0.3), stats.poisson.logpmf(400, 390), stats.expon.logpdf(2, scale=4), stats.norm.logpdf(1, 3, 0.5)]


parts = [beliefs, information, curves, classifiers, band, naive_bayes, densities]
with open("exact.json", "w") as file:
    print(json.dumps({part.__name__: part() for part in parts}, default=np.ndarray.tolist), file=file)
