//! Wasm mixes opcodes, addresses and indices, which hides each one's patterns from a compressor. So `pack` deals them
//! into separate streams before LZMA sees them, and [`unpack`], a few kilobytes of wasm itself, puts them back.

mod format;
mod recent;
mod unpack;

#[cfg(target_arch = "wasm32")]
mod exports;
#[cfg(not(target_arch = "wasm32"))]
mod pack;

#[cfg(not(target_arch = "wasm32"))]
pub use pack::{Effort, pack};
pub use unpack::unpack;
