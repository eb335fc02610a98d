use super::*;

pub const EXERCISES: &[Exercise] = &[
    Exercise {
        name: "row-surprisal",
        title: "The cost of one row",
        question: "A logistic model has ⟦β₀ = {a}⟧ and ⟦β₁ = {b}⟧. A row has ⟦x = {x}⟧ and ⟦y = 0⟧. What is its surprisal, \
                   in nats?",
        task: Task::Compute(Compute {
            numbers: "a = pick(-6, 2) / 2; b = pick(1, 6) / 4; x = pick(1, 4); z = a + b * x; p = sigmoid(z);
                      answer = -ln(1 - p)",
            slips: &[
                BITS_FOR_NATS,
                COMMON_LOGARITHM,
                Slip("-ln(p)", "That is the surprisal of ⟦y = 1⟧. This row has ⟦y = 0⟧."),
            ],
            working: "The score is ⟦{a} + {b} × {x} = {z}⟧.\n\
                      The sigmoid gives ⟦φ = {p}⟧, so ⟦y = 0⟧ has the probability {1 - p}.\n\
                      The surprisal is ⟦−ln {1 - p} = {answer}⟧ nats.",
        }),
    },
    Exercise {
        name: "screening",
        title: "Miss almost nobody",
        question: "A screening test must find at least 95% of class 1. Set the threshold to do that with the best \
                   precision that you can. Type it in for finer steps.",
        task: Task::Goal(Goal {
            setup: Setup { figure: "threshold", settings: "", controls: "threshold", panels: "scores readouts" },
            needs: &[
                ("0.95 <= recall", "There are still {misses} misses, and 95% allows only {(hits + misses) / 20}."),
                (
                    "bestPrecision - 0.003 <= precision",
                    "Recall is high enough, but you can have it with fewer false alarms.",
                ),
            ],
            moral: "Finding {hits} rows takes {falseAlarms} false alarms, so most alarms are false. That is why a \
                    screening test is followed by a second one.",
        }),
    },
    Exercise {
        name: "rare-class",
        title: "When class 1 is rare",
        question: "Class 1 falls from 30% of the rows to 2%. The model’s probabilities allow for this, and the \
                   threshold stays at 0.5. What happens to accuracy and recall?",
        task: Task::Predict(Predict {
            setup: Setup { figure: "threshold", settings: "", controls: "prevalence", panels: "scores readouts" },
            change: "prevalence=0.02",
            choices: &[
                wrong("Both fall", "Accuracy counts all rows alike, and nearly all of them are now an easy class 0."),
                right(
                    "Accuracy rises, and recall collapses",
                    "Hardly any row reaches 0.5 now. The model scores 98%, just as it would by never raising an alarm.",
                ),
                wrong(
                    "Accuracy rises, and recall holds",
                    "It would if each row kept its probability. But rarity lowers them all, and few stay above 0.5.",
                ),
            ],
        }),
    },
    Exercise {
        name: "endless-weights",
        title: "Ten times the steps",
        question: "On separable data, 2,000 steps of descent give weights of length 10.6. What is their length after \
                   20,000 steps?",
        task: Task::Predict(Predict {
            setup: Setup { figure: "separation", settings: "", controls: "epochs", panels: "weights loss readouts" },
            change: "epochs=20000",
            choices: &[
                wrong("About 10.6 still", "There is no minimum to settle in. Longer weights always lower the loss."),
                right(
                    "About 15",
                    "The gradient fades exponentially with the length, so each tenfold adds only a few units.",
                ),
                wrong("About 100", "That would need a steady gradient. It fades as the model grows sure."),
            ],
        }),
    },
];
