use super::*;

pub const EXERCISES: &[Exercise] = &[
    Exercise {
        name: "double-the-rate",
        title: "When α doubles",
        question: "On ⟦J = ½(4θ₁² + θ₂²)⟧, descent converges at the rate ⟦α = 0.3⟧. What happens at ⟦α = 0.6⟧?",
        task: Task::Predict(Predict {
            setup: Setup {
                figure: "descent",
                settings: "rate=0.3&epochs=10&init=-0.5 2.5",
                controls: "rate",
                panels: "path loss readouts transport",
            },
            change: "rate=0.6",
            choices: &[
                wrong(
                    "⟦θ₁⟧ and ⟦θ₂⟧ both converge, in fewer steps",
                    "A step multiplies ⟦θ₁⟧ by ⟦1 − 4α = −1.4⟧, so it overshoots by more each time.",
                ),
                wrong(
                    "⟦θ₁⟧ and ⟦θ₂⟧ both overshoot, and diverge",
                    "Each has its own curvature. A step multiplies ⟦θ₂⟧ by ⟦1 − α = 0.4⟧.",
                ),
                right(
                    "⟦θ₁⟧ diverges, while ⟦θ₂⟧ converges faster",
                    "A step multiplies ⟦θ₁⟧ by −1.4 and ⟦θ₂⟧ by 0.4. One steep direction is enough to ruin the run.",
                ),
            ],
        }),
    },
    Exercise {
        name: "largest-rate",
        title: "On the edge",
        question: "This bowl has another curvature. Find the largest rate that still converges, to within 3%.",
        task: Task::Goal(Goal {
            setup: Setup {
                figure: "descent",
                settings: "curvature=7&rate=0.02&epochs=60",
                controls: "rate",
                panels: "path loss readouts",
            },
            needs: &[
                ("-1 < factor", "A step multiplies ⟦θ₁⟧ by {factor}, so it gets no closer to 0."),
                ("0.97 * limit <= stepRate", "That converges, and so would a larger rate. Watch what multiplies ⟦θ₁⟧."),
            ],
            moral: "The limit is ⟦2/c = {limit}⟧. The largest rate is far from the fastest: each step still multiplies \
                    ⟦θ₁⟧ by {factor}.",
        }),
    },
    Exercise {
        name: "momentum-steps",
        title: "Two steps with momentum",
        question: "Descent on ⟦J = {c / 2}θ²⟧ starts at rest from ⟦θ = {a}⟧, with the rate ⟦α = {rate}⟧ and the momentum \
                   ⟦γ = {keep}⟧. Where is ⟦θ⟧ after two steps?",
        task: Task::Compute(Compute {
            numbers: "c = 2 * pick(2, 4); a = pick(2, 10); rate = pick(1, 2) / 20; keep = pick(5, 9) / 10;
                      b = a - rate * c * a; plain = b - rate * c * b; answer = plain + keep * (b - a)",
            slips: &[
                Slip("plain", "That is plain descent. The second step also keeps a share of the first move."),
                Slip("b - rate * c * a + keep * (b - a)", "The second step needs the slope at the new ⟦θ⟧."),
                Slip("plain - keep * (b - a)", "Momentum carries on in the direction of the last move."),
            ],
            working: "The slope is ⟦{c}θ⟧.\n\
                      Step 1 leads to ⟦{a} − {rate} × {c * a} = {b}⟧, a move of {b - a}.\n\
                      Step 2 leads to ⟦{b} − {rate} × {c * b} + {keep} × {b - a} = {answer}⟧.",
        }),
    },
    Exercise {
        name: "bigger-batch",
        title: "Sixteen times the rows",
        question: "The gradients of batches of 2 rows scatter about the true gradient. How much of that spread is left \
                   with batches of 32, out of 256 rows?",
        task: Task::Predict(Predict {
            setup: Setup { figure: "batches", settings: "batch=2", controls: "batch", panels: "gradients readouts" },
            change: "batch=32",
            choices: &[
                wrong("About a sixteenth", "That is what happens to the variance. The spread is its square root."),
                right(
                    "About a quarter",
                    "The spread falls as ⟦1/√k⟧. Sixteen times the work buys four times the precision.",
                ),
                wrong("Nearly all of it", "Each row is as noisy as before, but in a mean their errors partly cancel."),
            ],
        }),
    },
];
