//! Where a design gets its columns.

use std::borrow::Borrow;

use crate::data::{Cells, Header, Table};

/// A table that may be held elsewhere, as a script's is. Only the columns in use are asked for.
pub trait Source {
    fn rows(&self) -> usize;
    fn header(&self) -> Header<'_>;
    fn cells(&self, place: usize) -> Cells;
    /// As [`Table::line`].
    fn line(&self, row: usize) -> usize;
    fn has_decimal_comma(&self) -> bool;
}

impl<T: Borrow<Table>> Source for T {
    fn rows(&self) -> usize {
        self.borrow().rows
    }

    fn header(&self) -> Header<'_> {
        Header(self.borrow().columns.iter().map(|column| &*column.name).collect())
    }

    fn cells(&self, place: usize) -> Cells {
        self.borrow().columns[place].cells.clone()
    }

    fn line(&self, row: usize) -> usize {
        Table::line(self.borrow(), row)
    }

    fn has_decimal_comma(&self) -> bool {
        self.borrow().decimal_comma
    }
}
