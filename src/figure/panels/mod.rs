//! Pieces that figures are put together from.

pub mod blank;
pub mod calendar;
pub mod confusion;
pub mod controls;
pub mod editing;
pub mod held_out;
pub mod histogram;
pub mod line;
pub mod loss;
pub mod narration;
pub mod path;
pub mod points;
pub mod regions;
pub mod sample;
pub mod training;
