//! The figures, driven as the element drives them but without a browser. Each test asserts a figure's lesson.
#![cfg(not(target_arch = "wasm32"))]

mod outline;
mod reader;

mod access;
mod arrows;
mod bayes;
mod chapter_runs;
mod classification;
mod contrast;
mod every_figure;
mod exercises;
mod fuzz;
mod generative;
mod lab;
mod likelihood;
mod monkey;
mod network;
mod networks;
mod optimization;
mod panels;
mod plotted;
mod regression;
mod session;
