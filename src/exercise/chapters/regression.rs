use super::*;

pub const EXERCISES: &[Exercise] = &[
    Exercise {
        name: "best-slope",
        title: "A line by hand",
        question: "What is the slope of the least-squares line through ⟦({a}, {p})⟧, ⟦({b}, {q})⟧ and ⟦({c}, {r})⟧?",
        task: Task::Compute(Compute {
            // The points are placed about their mean, so that the means are whole.
            numbers: "x = pick(4, 6); y = pick(6, 9); i = -pick(2, 4); j = pick(-1, 0); k = -i - j;
                      u = pick(-3, 3); v = pick(-3, 3); w = -u - v;
                      a = x + i; b = x + j; c = x + k; p = y + u; q = y + v; r = y + w;
                      sxy = i*u + j*v + k*w; sxx = i*i + j*j + k*k; answer = sxy / sxx",
            slips: &[
                Slip("(a*p + b*q + c*r) / (a*a + b*b + c*c)", "That line passes through 0. Take away the means first."),
                Slip("sxy / (u*u + v*v + w*w)", "You divided by the spread of ⟦y⟧, in place of the spread of ⟦x⟧."),
                Slip("(r - p) / (c - a)", "That joins the outer points. The middle one pulls too."),
            ],
            working: "The mean of ⟦x⟧ is {x}, and the mean of ⟦y⟧ is {y}. \
                      Take them away: ⟦({i}, {u})⟧, ⟦({j}, {v})⟧, ⟦({k}, {w})⟧.\n\
                      The products sum to ⟦{i*u} + {j*v} + {k*w} = {sxy}⟧.\n\
                      The squares of ⟦x⟧ sum to ⟦{i*i} + {j*j} + {k*k} = {sxx}⟧.\n\
                      The slope is ⟦{sxy} / {sxx} = {answer}⟧.",
        }),
    },
    Exercise {
        name: "line-step",
        title: "One step of descent",
        question: "A line has ⟦β₀ = 0⟧ and ⟦β₁ = {b}⟧. It takes one step on the MSE of the batch ⟦({x}, {y})⟧ and \
                   ⟦({u}, {v})⟧, at the rate ⟦α = {rate}⟧. What is the new ⟦β₁⟧?",
        task: Task::Compute(Compute {
            numbers: "b = pick(1, 4) / 2; x = pick(1, 2); y = pick(-3, 6); u = pick(3, 4); v = pick(-3, 9);
                      rate = pick(1, 2) / 20; e = y - b * x; f = v - b * u; g = -e * x - f * u; answer = b - rate * g",
            slips: &[
                Slip("b - 2 * rate * g", "You summed over the batch. The gradient is a mean."),
                Slip("b - rate * g / 2", "The slope of a square brings down a factor of 2."),
                Slip("b + rate * g", "That step goes uphill. Move against the gradient."),
            ],
            working: "The residuals are ⟦{y} − {b * x} = {e}⟧ and ⟦{v} − {b * u} = {f}⟧.\n\
                      The gradient is the mean of ⟦−2 × residual × x⟧: ⟦({-2 * e * x} + {-2 * f * u}) / 2 = {g}⟧.\n\
                      The new ⟦β₁⟧ is ⟦{b} − {rate} × {g} = {answer}⟧.",
        }),
    },
    Exercise {
        name: "more-rows",
        title: "More to learn from",
        question: "A polynomial of degree 12 is fitted to 16 noisy rows, and then to 200. What happens to its mean \
                   squared errors?",
        task: Task::Predict(Predict {
            setup: Setup { figure: "basis", settings: "", controls: "rows", panels: "data readouts" },
            change: "rows=200",
            choices: &[
                wrong(
                    "Training error falls, and so does test error",
                    "With 13 parameters for 16 rows, the curve could fit even the noise. Now it cannot.",
                ),
                wrong(
                    "Training error rises, and so does test error",
                    "There is more to fit, but that leaves the curve less room to swing between rows.",
                ),
                right(
                    "Training error rises, and test error falls",
                    "Both end near the variance of the noise, 0.0625. The low training error was \
                     never a sign of a good model.",
                ),
            ],
        }),
    },
    Exercise {
        name: "tame-the-curve",
        title: "Tame the curve",
        question: "Keep the degree at 12, and the same 16 rows. Use the penalty ⟦λ⟧ to bring the test MSE below 0.13.",
        task: Task::Goal(Goal {
            setup: Setup { figure: "basis", settings: "", controls: "l2", panels: "data readouts" },
            needs: &[
                ("trainingError < 0.13", "Now the curve is too stiff to follow even the training rows."),
                (
                    "testError < 0.13",
                    "The test MSE is {testError}. Too small a ⟦λ⟧ overfits, and too large a ⟦λ⟧ underfits.",
                ),
            ],
            moral: "The training MSE rose to {trainingError}, and the test MSE fell to {testError}. A worse fit can be \
                    a better model.",
        }),
    },
];
