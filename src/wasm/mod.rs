//! The one boundary with JavaScript.

mod convert;
mod exercise;
mod figure;
mod functions;
mod information;
mod table;
