use super::*;

pub const EXERCISES: &[Exercise] = &[
    Exercise {
        name: "spam-chance",
        title: "Is it spam?",
        question: "Of all emails, {100 * s}% are spam. “Free” is in {100 * a}% of spam and {100 * b}% of the rest. \
                   “Meeting” is in {100 * c}% of spam and {100 * d}% of the rest. An email has “free” but not \
                   “meeting”. By naive Bayes, what is the probability that it is spam?",
        task: Task::Compute(Compute {
            numbers: "s = pick(1, 4) / 10; a = pick(4, 8) / 10; b = pick(1, 3) / 10; c = pick(1, 2) / 10;
                      d = pick(4, 7) / 10; spam = s * a * (1 - c); rest = (1 - s) * b * (1 - d);
                      answer = spam / (spam + rest)",
            slips: &[
                Slip("spam", "That is the joint probability ⟦p(x, spam)⟧. Divide by ⟦p(x)⟧."),
                Slip("spam / (spam + rest * s / (1 - s))", "You left out how common each class is."),
                Slip("s * a / (s * a + (1 - s) * b)", "A word that is absent is evidence too."),
            ],
            working: "⟦p(x, spam) = {s} × {a} × (1 − {c}) = {spam}⟧.\n\
                      ⟦p(x, not spam) = {1 - s} × {b} × (1 − {d}) = {rest}⟧.\n\
                      ⟦p(spam | x) = {spam} / ({spam} + {rest}) = {answer}⟧.",
        }),
    },
    Exercise {
        name: "echo",
        title: "The same witness twice",
        question: "“Free” and “prize” are independent clues, and both models call an email with both about 90% spam. \
                   Now “prize” becomes an exact copy of “free”. What do the models say of that email?",
        task: Task::Predict(Predict {
            setup: Setup {
                figure: "naive-bayes",
                settings: "rows=2048&epochs=10&echo=0",
                controls: "echo",
                panels: "model losses",
            },
            change: "echo=1",
            choices: &[
                wrong(
                    "Both grow less sure, as there is less evidence",
                    "Naive Bayes counts each word alone, so it cannot see that one is a copy.",
                ),
                right(
                    "Only logistic regression grows less sure",
                    "Two clues have become one. Logistic regression shares one weight between them, and naive Bayes \
                     counts the evidence twice.",
                ),
                wrong(
                    "Neither changes much",
                    "Logistic regression fits its weights together, and a copy adds nothing.",
                ),
            ],
        }),
    },
    Exercise {
        name: "wider-noise",
        title: "Twice the noise",
        question: "A model takes ⟦y⟧ to be normal about a line. You double its ⟦σ⟧, and keep the points. What happens to \
                   the slope with the least mean surprisal?",
        task: Task::Predict(Predict {
            setup: Setup {
                figure: "gaussian-noise",
                settings: "",
                controls: "sigma",
                panels: "data surprisal readouts",
            },
            change: "sigma=2",
            choices: &[
                right("It stays the same", "⟦σ⟧ scales the MSE and adds a constant. Neither moves the lowest point."),
                wrong(
                    "It moves towards 0",
                    "That would take a prior on the slope. Here only the valley grows flatter.",
                ),
                wrong("It grows steeper", "Far points do cost less, but so do near ones, and by the same factor."),
            ],
        }),
    },
    Exercise {
        name: "least-surprise",
        title: "The least surprise",
        question: "Move the line and set ⟦σ⟧, to bring the mean surprisal down to 1.01 nats or less.",
        task: Task::Goal(Goal {
            setup: Setup { figure: "gaussian-noise", settings: "", controls: "line sigma", panels: "data readouts" },
            needs: &[
                ("mse <= 1.04 * leastMse", "The MSE is {mse}, and no ⟦σ⟧ can make up for that. Fit the line first."),
                ("surprisal <= 1.01", "The line is close. How wide should the bells be, for errors of this size?"),
            ],
            moral: "The best line does not depend on ⟦σ⟧, but the best ⟦σ⟧ depends on the line: it is ⟦√MSE = {bestSigma}⟧.",
        }),
    },
];
