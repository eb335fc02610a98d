//! The lab: any model on the reader's own data.

mod choice;
mod controls;
mod cures;
mod pictures;
mod sheets;
mod study;

figures! {
    lesson,
}
