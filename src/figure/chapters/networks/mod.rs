//! Chapter 7. From perceptron to network.

figures! {
    network,
}
