use super::*;

pub const EXERCISES: &[Exercise] = &[
    Exercise {
        name: "coin-map",
        title: "Real and imagined flips",
        question: "Your prior for a coin’s ⟦θ⟧ is ⟦Beta({a}, {b})⟧. You flip {h} heads and {t} tails. What is the MAP?",
        task: Task::Compute(Compute {
            numbers: "a = pick(2, 4); b = pick(2, 9); h = pick(0, 5); t = pick(2, 9);
                      answer = (a + h - 1) / (a + b + h + t - 2)",
            slips: &[
                Slip("h / (h + t)", "That is the MLE, which leaves out the prior."),
                Slip(
                    "(a + h) / (a + b + h + t)",
                    "That is the posterior mean. ⟦Beta(a, b)⟧ counts as ⟦a − 1⟧ heads and ⟦b − 1⟧ tails.",
                ),
            ],
            working: "The posterior is ⟦Beta({a} + {h}, {b} + {t}) = Beta({a + h}, {b + t})⟧.\n\
                      Its peak is at ⟦({a + h} − 1) / ({a + h} + {b + t} − 2) = {answer}⟧.",
        }),
    },
    Exercise {
        name: "flat-prior",
        title: "When the prior flattens",
        question: "After 8 heads in 10 flips, a prior that peaks at 0.3 holds the MAP and the posterior mean near \
                   0.55. Now the prior is made flat. Where do they go?",
        task: Task::Predict(Predict {
            setup: Setup { figure: "posterior", settings: "", controls: "strength", panels: "densities readouts" },
            change: "strength=0",
            choices: &[
                wrong(
                    "The MAP goes to 0.8, and so does the mean",
                    "The peak does. But there is more room to its left, so the posterior is lopsided.",
                ),
                right(
                    "The MAP goes to 0.8, and the mean stops short",
                    "The posterior now has the likelihood’s shape, so the MAP is the MLE. Its long left tail holds \
                     the mean at ⟦9/12⟧.",
                ),
                wrong(
                    "The MAP goes to 0.5, and so does the mean",
                    "A flat prior favours no value, not even 0.5. It leaves the data to decide.",
                ),
            ],
        }),
    },
    Exercise {
        name: "sceptic",
        title: "Convince a sceptic",
        question: "A coin shows 35 heads in 50 flips. A sceptic’s prior peaks at 0.5. Find the strongest such prior \
                   for which the 95% credible interval still leaves out 0.5.",
        task: Task::Goal(Goal {
            setup: Setup {
                figure: "posterior",
                settings: "rows=50&average=0.7&guess=0.5&strength=200",
                controls: "strength",
                panels: "densities readouts",
            },
            needs: &[
                ("0.5 < lower", "The interval starts at {lower}, so this sceptic still thinks a fair coin credible."),
                ("lower < 0.503", "The interval starts at {lower}. These flips would convince a firmer sceptic."),
            ],
            moral: "Fifty real flips just outweigh about as many imagined ones. The same data can convince one person \
                    and not another.",
        }),
    },
    Exercise {
        name: "prior-to-penalty",
        title: "From a prior to a penalty",
        question: "A line is fitted to {m} rows, whose noise has ⟦σ = {s}⟧. The slope’s prior is normal about 0, with \
                   deviation ⟦τ = {t}⟧. For which ⟦λ⟧ does ⟦MSE + λβ₁²/2⟧ have its minimum at the MAP?",
        task: Task::Compute(Compute {
            numbers: "m = 5 * pick(2, 10); s = pick(1, 6); t = pick(1, 8) / 2; answer = 2 * s * s / (m * t * t)",
            slips: &[
                Slip("answer * m", "That suits the sum of squared errors. The MSE is a mean."),
                Slip("answer / 2", "The penalty has ⟦λ/2⟧ in it, so ⟦λ⟧ is twice that."),
                Slip("2 * s / (m * t)", "⟦σ⟧ and ⟦τ⟧ are deviations. Square them to get variances."),
            ],
            working: "The MAP minimizes ⟦SSE/(2σ²) + β₁²/(2τ²)⟧.\n\
                      Multiply by ⟦2σ²/m⟧ to get ⟦MSE + β₁²σ²/(mτ²)⟧.\n\
                      So ⟦λ = (2 × {s * s}) / ({m} × {t * t}) = {answer}⟧.",
        }),
    },
];
