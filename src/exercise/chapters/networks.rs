use super::*;

pub const EXERCISES: &[Exercise] = &[
    Exercise {
        name: "count-parameters",
        title: "Count the parameters",
        question: "A network has {n} features, hidden layers of {a} and {b} units, and one output. How many parameters \
                   does it have?",
        task: Task::Compute(Compute {
            numbers: "n = pick(2, 6); a = pick(3, 9); b = pick(2, 8); weights = n * a + a * b + b;
                      answer = weights + a + b + 1",
            slips: &[
                Slip("weights", "Those are the weights. Each hidden unit and the output also have a bias."),
                Slip("n + a + b + 1", "That counts the units. There is a weight for each line between them."),
            ],
            working: "The weights number ⟦{n} × {a} + {a} × {b} + {b} × 1 = {weights}⟧.\n\
                      The biases number ⟦{a} + {b} + 1 = {a + b + 1}⟧.\n\
                      Together they make {answer}.",
        }),
    },
    Exercise {
        name: "backward-pass",
        title: "There and back",
        question: "A tiny network has ⟦a = max(0, wx)⟧ and ⟦φ = σ(va)⟧, with ⟦w = {w}⟧ and ⟦v = {v}⟧. A row has ⟦x = {x}⟧ and \
                   ⟦y = 1⟧. What is the slope of its surprisal with respect to ⟦w⟧?",
        task: Task::Compute(Compute {
            numbers: "w = pick(1, 5) / 10; v = pick(-6, 6) / 2; x = pick(2, 4); a = w * x; p = sigmoid(v * a);
                      answer = (p - 1) * v * x",
            slips: &[
                Slip("(p - 1) * a", "That is the slope with respect to ⟦v⟧. Go back one more layer."),
                Slip("(p - 1) * v", "That is the hidden unit’s ⟦δ⟧. Multiply it by the weight’s input."),
                Slip("answer * p * (1 - p)", "The error ⟦φ − y⟧ already includes the slope of the sigmoid."),
            ],
            working: "Forward: ⟦a = {a}⟧, and ⟦φ = σ({v * a}) = {p}⟧.\n\
                      Backward: the output’s ⟦δ⟧ is ⟦φ − y = {p - 1}⟧. \
                      The ReLU is on, so its ⟦δ⟧ is ⟦{p - 1} × {v} = {(p - 1) * v}⟧.\n\
                      The slope is that times ⟦x⟧: ⟦{(p - 1) * v} × {x} = {answer}⟧.",
        }),
    },
    Exercise {
        name: "smallest-xor",
        title: "XOR with the fewest units",
        question: "Put at least 99% of the points in the right class, with as few hidden units as you can. You may \
                   change the layers and the seed.",
        task: Task::Goal(Goal {
            setup: Setup {
                figure: "network",
                settings: "pattern=xor&noise=0&rows=400&batch=32&optimizer=adam&rate=0.05&hiddenLayers=8&seed=4",
                controls: "hiddenLayers seed",
                panels: "data network readouts",
            },
            needs: &[
                (
                    "0.99 <= accuracy",
                    "The accuracy is {100 * accuracy}%. Too few units, or an unlucky start? Try several seeds.",
                ),
                ("hiddenUnits <= 3", "That works with {hiddenUnits} units. It can be done with fewer."),
            ],
            moral: "Three ReLUs can build ⟦|x₁ − x₂| − |x₁ + x₂|⟧, whose sign is the class. But descent finds them only \
                    from a lucky start, which is why spare units help.",
        }),
    },
    Exercise {
        name: "zero-start",
        title: "Starting from zero",
        question: "From random weights, six ReLU units learn to tell a disc from the ring around it. What do they \
                   learn if every weight and bias starts at 0?",
        task: Task::Predict(Predict {
            setup: Setup {
                figure: "network",
                settings: "pattern=circle&rows=400&batch=400&rate=1&epochs=200&hiddenLayers=6",
                controls: "scheme",
                panels: "data network readouts transport",
            },
            change: "scheme=zero",
            choices: &[
                wrong(
                    "The same, more slowly",
                    "Logistic regression can start at 0. Here the gradient must pass through zeros.",
                ),
                wrong(
                    "A straight boundary",
                    "Six equal units would act as one. But at 0 even that one gets no gradient.",
                ),
                right(
                    "Nothing at all",
                    "The last weights’ gradients are multiplied by the units’ values, and the first weights’ by the \
                     last weights. All are 0, so only the output’s bias can move.",
                ),
            ],
        }),
    },
];
