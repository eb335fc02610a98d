//! The one boundary with JavaScript.

mod convert;
mod figure;
mod functions;
mod information;
mod table;
