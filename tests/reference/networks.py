"""Writes networks.json: what PyTorch, in float64, gives for small networks. Run it from this folder."""

import json

import torch
import torch.nn.functional as F

ACTIVATIONS = {"relu": torch.relu, "tanh": torch.tanh, "sigmoid": torch.sigmoid, "linear": lambda z: z}
ROWS, FEATURES, BATCH, EPOCHS, RATE = 23, 2, 5, 3, 0.05


def objective(case: dict, theta: torch.Tensor, x: torch.Tensor, y: torch.Tensor) -> torch.Tensor:
    penalty, used = torch.zeros(()), 0
    for depth, width in enumerate(case["hidden"] + [case["scores"]]):
        size = x.shape[1] * width
        weights, biases = theta[used : used + size], theta[used + size : used + size + width]
        used += size + width
        x = (ACTIVATIONS[case["activation"]](x) if depth else x) @ weights.view(-1, width) + biases
        penalty = penalty + case["l1"] * weights.abs().sum() + case["l2"] / 2 * weights.square().sum()
    if case["output"] == "classes":
        return F.cross_entropy(x, y.long()) + penalty
    loss = F.mse_loss if case["output"] == "number" else F.binary_cross_entropy_with_logits
    return loss(x[:, 0], y) + penalty


def train(case: dict, start: torch.Tensor, x: torch.Tensor, y: torch.Tensor) -> torch.Tensor:
    theta = start.clone().requires_grad_()
    optimizer = {
        "sgd": torch.optim.SGD([theta], RATE),
        "momentum": torch.optim.SGD([theta], RATE, momentum=0.9),
        "adam": torch.optim.Adam([theta], RATE),
    }[case["optimizer"]]
    for _ in range(EPOCHS):
        for batch in zip(x.split(BATCH), y.split(BATCH)):
            optimizer.zero_grad()
            objective(case, theta, *batch).backward()
            optimizer.step()
    return theta.detach()


def solve(hidden: list[int], activation: str, output: str, optimizer: str, l1: float, l2: float) -> dict:
    scores = 3 if output == "classes" else 1
    case = dict(hidden=hidden, activation=activation, output=output, scores=scores, optimizer=optimizer, l1=l1, l2=l2)
    widths = [FEATURES, *hidden, scores]
    start = torch.randn(sum((a + 1) * b for a, b in zip(widths, widths[1:]))).round(decimals=3)
    x = torch.randn(ROWS, FEATURES).round(decimals=3)
    y = torch.randn(ROWS).round(decimals=3) if output == "number" else torch.randint(max(scores, 2), (ROWS,)).double()
    hessian = torch.autograd.functional.hessian(lambda theta: objective(case, theta, x, y), start)
    return case | {
        "rows": torch.column_stack([x, y]).flatten().tolist(),
        "start": start.tolist(),
        "objective": objective(case, start, x, y).item(),
        "eigenvalues": torch.linalg.eigvalsh(hessian).tolist(),
        "trained": train(case, start, x, y).tolist(),
    }


torch.set_default_dtype(torch.float64)
torch.manual_seed(0)
cases = [
    solve([5, 3], "tanh", "classes", "adam", 0, 0.01),
    solve([4, 4], "relu", "classes", "momentum", 0.02, 0),
    solve([3, 2, 3], "sigmoid", "number", "sgd", 0.01, 0.03),
    solve([3], "linear", "binary", "momentum", 0, 0),
    solve([8, 8, 4], "relu", "binary", "sgd", 0, 0),
]
with open("networks.json", "w") as file:
    file.write("[\n" + ",\n".join(json.dumps(case) for case in cases) + "\n]\n")
