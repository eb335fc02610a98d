use super::*;

pub const EXERCISES: &[Exercise] = &[
    Exercise {
        name: "lopsided-kl",
        title: "Not a distance",
        question: "Change only the model ⟦Q⟧, so that ⟦KL(P ‖ Q)⟧ is at least 1 bit while ⟦KL(Q ‖ P)⟧ is at most 0.25. \
                   Both are listed under Numbers.",
        task: Task::Goal(Goal {
            setup: Setup { figure: "entropy", settings: "", controls: "q", panels: "distributions totals readouts" },
            needs: &[
                (
                    "1 <= kl",
                    "⟦KL(P ‖ Q)⟧ is only {kl}. It grows when the model all but rules out something that happens.",
                ),
                ("reverseKl <= 0.25", "⟦KL(Q ‖ P)⟧ is {reverseKl}. Rule out a rare outcome, and match the others."),
            ],
            moral: "⟦KL(P ‖ Q)⟧ averages over what really happens, so a neglected outcome costs it dearly. ⟦KL(Q ‖ P)⟧ \
                    averages over what the model expects, and hardly notices.",
        }),
    },
    Exercise {
        name: "coin-cross-entropy",
        title: "Score a coin",
        question: "A model gives heads the probability ⟦θ = {p}⟧. You flip {h} heads and {t} tails. What is the cross \
                   entropy, in nats?",
        task: Task::Compute(Compute {
            numbers: "p = pick(2, 18) / 20; h = pick(2, 9); t = pick(2, 9); m = h + t;
                      sum = -h * ln(p) - t * ln(1 - p); answer = sum / m",
            slips: &[
                BITS_FOR_NATS,
                COMMON_LOGARITHM,
                Slip("sum", "That is the data surprisal, a sum. The cross entropy is the mean."),
            ],
            working: "A head has the surprisal ⟦−ln {p} = {-ln(p)}⟧, and a tail ⟦−ln {1 - p} = {-ln(1 - p)}⟧.\n\
                      The sum is ⟦{h} × {-ln(p)} + {t} × {-ln(1 - p)} = {sum}⟧.\n\
                      The mean is ⟦{sum} / {m} = {answer}⟧ nats.",
        }),
    },
    Exercise {
        name: "more-flips",
        title: "Ten times the flips",
        question: "With 7 heads in 10 flips, ⟦θ = 0.5⟧ has a likelihood of about 0.001. What is its likelihood with 70 \
                   heads in 100?",
        task: Task::Predict(Predict {
            setup: Setup {
                figure: "four-objectives",
                settings: "theta=0.5",
                controls: "rows",
                panels: "objectives readouts",
            },
            change: "rows=100",
            choices: &[
                wrong("About 0.001 still", "The cross entropy is a mean, and stays put. The likelihood is a product."),
                wrong("About 0.0001", "It is the surprisal that changes tenfold, and that stands in the exponent."),
                right(
                    "About ⟦10⁻³⁰⟧",
                    "Ten times the surprisal raises the likelihood to the tenth power. Any long run of flips is \
                     improbable, so compare likelihoods only on the same data.",
                ),
            ],
        }),
    },
    Exercise {
        name: "waiting-mle",
        title: "Waiting for a bus",
        question: "You wait {a}, {b}, {c} and {d} minutes for four buses. If the waits are exponential, what is the \
                   MLE of the rate ⟦λ⟧, per minute?",
        task: Task::Compute(Compute {
            numbers: "a = pick(1, 9); b = pick(1, 15); c = pick(1, 5); d = pick(2, 20);
                      sum = a + b + c + d; answer = 4 / sum",
            slips: &[
                Slip("sum / 4", "That is the mean wait. Longer waits should mean a lower rate."),
                Slip("1 / sum", "You used the sum of the waits in place of their mean."),
                Slip("(1/a + 1/b + 1/c + 1/d) / 4", "That is the mean of four separate MLEs. Pool the waits first."),
            ],
            working: "The log-likelihood is ⟦4 ln λ − {sum}λ⟧.\n\
                      Its slope, ⟦4/λ − {sum}⟧, is zero at ⟦λ = 4 / {sum} = {answer}⟧.",
        }),
    },
];
