//! Chapter 7. From perceptron to network.

mod setting;

figures! {
    perceptron,
    kernels,
    network,
    network_regression,
    saddles,
    initialization,
}
