//! Chapter 7. From perceptron to network.

figures! {
    network,
    network_regression,
}
