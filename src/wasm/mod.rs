//! The one boundary with JavaScript.

mod bridge;
mod convert;
mod exercise;
mod figure;
mod functions;
mod information;
mod table;
