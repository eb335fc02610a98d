"""Writes ../cases/hard.jsonl: fits that strain accuracy, or have no answer. Run it from this folder.

The answers come from 500-digit arithmetic, from scipy's linear programming, and from scikit-learn's SVC.
"""

import json

import mpmath as mp
import numpy as np
from scipy.optimize import linprog
from sklearn.svm import SVC

mp.mp.dps = 500
random = np.random.default_rng(7)
cases = []


def add(name: str, x: np.ndarray, y: np.ndarray, expect: dict, tolerance: float = 1e-8, **settings) -> None:
    names = [f"c{j}" for j in range(x.shape[1])]
    lines = [",".join([*names, "y"]), *(",".join(map(repr, row)) for row in np.c_[x, y].tolist())]
    case = dict(name=name, call="fit", csv="\n".join(lines), settings=dict(x=names, y="y", **settings))
    cases.append(case | dict(predict=x[:3].tolist(), expect=expect, tolerance=tolerance))


def floats(values) -> list[float]:
    return [float(value) for value in values]


def standardized(column: list) -> list:
    mean = sum(column) / len(column)
    deviation = mp.sqrt(sum((value - mean) ** 2 for value in column) / len(column))
    return [(value - mean) / deviation for value in column]


def linear(name: str, x: np.ndarray, y: np.ndarray, l2: float = 0, degree: int = 1, standardize: bool = False) -> None:
    rows = len(y)
    columns = [[mp.mpf(value) ** power for value in column] for column in x.T for power in range(1, degree + 1)]
    *columns, target = map(standardized if standardize else list, [*columns, list(map(mp.mpf, y))])
    design, size = mp.matrix([[1] * rows, *columns]).T, len(columns) + 1
    inverse = (design.T * design + mp.diag([0] + [mp.mpf(l2) * rows / 2] * (size - 1))) ** -1
    beta = inverse * design.T * mp.matrix(target)
    expect = dict(parameters=floats(beta))
    if not standardize:
        expect["predictions"] = floats(design * beta)[:3]
    if not l2:
        variance = mp.norm(design * beta - mp.matrix(target)) ** 2 / (rows - size)
        expect["standardErrors"] = floats(mp.sqrt(variance * inverse[j, j]) for j in range(size))
    add(name, x, y, expect, model="linear", l2=l2, degree=degree, standardize=standardize)


def logistic(name: str, x: np.ndarray, y: np.ndarray, l2: float = 0, **basis) -> None:
    powers = range(1, basis.get("degree", 1) + 1)
    design = mp.matrix([[1, *(mp.mpf(value) ** power for value in row for power in powers)] for row in x.tolist()])
    beta, prior = mp.zeros(design.cols, 1), mp.diag([0] + [l2 * len(y)] * (design.cols - 1))
    for _ in range(100):
        mean = (design * beta).apply(mp.sigmoid)
        inverse = (design.T * mp.diag([mu * (1 - mu) for mu in mean]) * design + prior) ** -1
        beta -= inverse * (design.T * (mean - mp.matrix(floats(y))) + prior * beta)
    errors = {} if l2 else dict(standardErrors=floats(mp.sqrt(inverse[j, j]) for j in range(design.cols)))
    add(name, x, y, dict(parameters=floats(beta), **errors), 1e-7, model="logistic", l2=l2, **basis)


def is_separable(x: np.ndarray, y: np.ndarray, ordered: bool) -> bool:
    """Konis's test: the largest total margin, where no margin may be negative."""
    classes = np.eye(y.max() + 1)
    if ordered:
        cuts = classes[:-1, :-1]
        margins = [np.r_[-row, cuts[own]] for row, own in zip(x, y) if own < len(cuts)]
        margins += [np.r_[row, -cuts[own - 1]] for row, own in zip(x, y) if own > 0]
    else:
        margins = [np.outer(classes[own] - rival, np.r_[1, row]).ravel() for row, own in zip(x, y) for rival in classes]
    margins = np.array(margins)
    return linprog(-margins.sum(0), A_ub=-margins, b_ub=np.zeros(len(margins)), bounds=(-1, 1)).fun < -1e-6


def refusal(code: str, *mentions: str) -> dict:
    return dict(error=code, mentions=mentions)


x = random.normal(size=(30, 3)).round(3)
y = (x @ [1, 2, 3] + random.normal(size=30)).round(3)
coin = (y + 4 * random.normal(size=30) > 0).astype(int)
years = np.arange(1990.0, 2020)[:, None]

linear("powers of years", years, y, degree=9)
linear("powers of years, with a prior", years, y, degree=5, l2=0.01)
for degree, l2 in [(9, 0.01), (15, 1e-8), (15, 100), (25, 0.01)]:
    linear(f"{degree} powers of years, with a prior of {l2}", years, y, degree=degree, l2=l2)
linear("powers of timestamps before 1970, with a prior", -1e9 + 86400 * years, y, degree=12, l2=1)
linear("powers of years, standardized", years, y, degree=5, l2=0.01, standardize=True)
linear("nearly parallel columns", np.c_[x[:, 0], x[:, 0] + 1e-6 * x[:, 1]], y)
linear("huge and tiny units", x * [1e30, 1, 1e-30], y)
linear("microseconds", 1.7e15 + 1000 * years, y)
linear("a prior on a repeated column", np.c_[x, x[:, 0]], y, l2=1e-6)
linear("a prior on more columns than rows", x[:5].T, y[:3], l2=0.1)
add("a line through every point", x, x @ [1, 2, 3] + 4, dict(parameters=[4, 1, 2, 3], objective=0), model="linear")

logistic("timestamps and tiny units", np.c_[1.7e12 + 250 * years, 1e-12 * x[:, 1]], coin)
logistic("classes that overlap by a hair", np.r_[-5:0, 1:6, 1e-9, -1e-9][:, None], np.r_[[0] * 5, [1] * 5, 0, 1])
logistic("a faint prior on separable classes", x, x[:, 0] > 0, l2=1e-12)
logistic("powers of years, with a prior", years, coin, l2=0.01, degree=12)
logistic("one row far out", np.r_[x, [[0, 0, 9999999999]]], np.r_[coin, 1])

for model, response in [("linear", y), ("logistic", coin), ("softmax", np.arange(30) % 3), ("ordinal", np.arange(30) % 3)]:
    total = np.c_[x, (x[:, 0] + x[:, 2]).round(3)]
    add(f"{model}: a total beside its parts", total, response, refusal("collinear", "c3", "c0", "c2"), model=model)
    add(f"{model}: fewer rows than parameters", x[:2], np.array([0, 1]), refusal("collinear", "2 rows"), model=model)

for trial in range(60):
    model = ["logistic", "softmax", "ordinal"][trial % 3]
    grid = random.integers([2, 4, 100][trial // 20], size=(random.integers(10, 24), 3))
    score = (grid - grid.mean(0)) / grid.std() @ random.normal(size=3) * 1.5 + random.logistic(size=len(grid))
    label = np.digitize(score, np.quantile(score, [0.5] if model == "logistic" else [0.3, 0.7]))
    if np.linalg.matrix_rank(np.c_[np.ones(len(grid)), grid]) == 4:
        expect = refusal("separable") if is_separable(grid, label, model == "ordinal") else dict(rowsUsed=len(grid))
        add(f"{model}: is there a maximum? ({trial})", grid / 10, label, expect, model=model)

for kernel, peer in [("rbf", "rbf"), ("linear", "linear"), ("quadratic", "poly")]:
    scores = SVC(kernel=peer, degree=2, coef0=1, gamma=0.5, C=20, tol=1e-9).fit(x, coin).decision_function(x[:3])
    add(f"svm: {kernel}", x, coin, dict(predictions=floats(scores)), 1e-4, model="svm", kernel=kernel, gamma=0.5, cost=20)

with open("../cases/hard.jsonl", "w") as file:
    file.writelines(json.dumps(case) + "\n" for case in cases)
