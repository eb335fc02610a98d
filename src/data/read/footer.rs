//! Totals and notes below a table, which would pass for rows.

use super::cell::{Cell, Kind};
use super::grid::{FOOTER_ROWS, Grid, is_signed_note};
use super::text::is_among;

pub const TOTALS: &str = "total|totals|subtotal|grand total|sum|summe|gesamt|insgesamt|totale|totaal|somme|suma|итого|всего|合计|总计|合計|합계";
/// These are also ratings and names, so they need more proof than a total does.
const STATISTICS: &str = "grand|mean|average|avg|median|sd|std|stdev|variance|min|max|count|mittelwert|moyenne";

pub fn drop_footer(grid: &mut Grid) {
    let rows = grid.lines.len();
    let is_suspect = |&row: &usize| is_note(grid, row) || label(grid, row).is_none_or(|(_, text)| names_summary(text));
    let suspects = (1..rows).rev().take(FOOTER_ROWS).take_while(is_suspect).count();
    // A row without a label is only ever the footer's first if nothing but labelled rows follow it.
    let last_unlabelled = (rows - suspects..rows).rfind(|&row| label(grid, row).is_none());
    let starts_footer = |&row: &usize| match last_unlabelled {
        Some(last) if row < last => false,
        _ => is_note(grid, row) || is_summary(grid, row),
    };
    let Some(end) = (rows - suspects..rows).find(starts_footer) else { return };
    for row in end..rows {
        let reason = if is_note(grid, row) { "a note" } else { "a total" };
        grid.leave_out(grid.lines[row], &grid.row(row).join(" "), reason);
    }
    grid.truncate(end);
}

/// A row's first word, and its column.
fn label(grid: &Grid, row: usize) -> Option<(usize, &str)> {
    grid.row(row).into_iter().enumerate().find(|(_, text)| Kind::of(text) == Kind::Word)
}

fn names_summary(label: &str) -> bool {
    let first_word = label.split([' ', ':', '.']).next().unwrap_or("");
    is_among(first_word, TOTALS) || is_among(first_word, STATISTICS)
}

/// Prose that stands alone on its row.
fn is_note(grid: &Grid, row: usize) -> bool {
    let Some((column, text)) = label(grid, row) else { return false };
    let is_alone = grid.row(row).iter().filter(|cell| !cell.is_empty()).count() == 1;
    let is_prose = text.split(' ').count() > 2 || text.contains(": ");
    let is_out_of_place = grid.top.kinds[column].is_value();
    let is_wide = grid.columns.len() > 1;
    column == 0 && is_signed_note(text)
        || is_alone && is_prose && (is_out_of_place || is_wide && column == 0)
        || is_alone && is_out_of_place && is_wide && !text.contains(|c: char| c.is_ascii_digit())
}

fn is_summary(grid: &Grid, row: usize) -> bool {
    let cells = grid.row(row);
    // Three columns are proof enough, and a wide table stays quick.
    let numbers = (0..cells.len()).filter(|&column| Kind::of(cells[column]) == Kind::Number).take(3);
    let Some((column, text)) = label(grid, row) else {
        let lacks_name = cells[0].is_empty() && !grid.columns[0].get(row - 1).is_empty();
        return lacks_name
            && row > 2
            && numbers.clone().count() > 0
            && numbers.clone().all(|c| sum_or_mean(grid, c, row)[0]);
    };
    let is_new = || (0..row).all(|above| !grid.columns[column].get(above).eq_ignore_ascii_case(text));
    let has_number = numbers.clone().count() > 0;
    let leads_row = cells[..column].iter().all(|cell| cell.is_empty());
    let is_total = has_number && is_among(text.trim_end_matches(':'), TOTALS);
    let adds_up = || row > 2 && numbers.clone().any(|column| sum_or_mean(grid, column, row) != [false; 2]);
    leads_row && (grid.top.kinds[column].is_value() || is_new() && (is_total || adds_up()))
}

/// Whether a cell is the sum of those above it, and whether it is their mean, under either decimal mark.
fn sum_or_mean(grid: &Grid, column: usize, row: usize) -> [bool; 2] {
    let read = |row: usize| Cell::read(grid.columns[column].get(row));
    let (mut sums, mut count, mut nonzero) = ([0.0; 2], 0.0_f64, 0);
    for above in 0..row {
        if let Cell::Number(written) = read(above) {
            sums = [sums[0] + written.values[0], sums[1] + written.values[1]];
            count += 1.0;
            nonzero += usize::from(written.values[0] != 0.0);
        }
    }
    [1.0, count].map(|divisor| {
        let is_close = |(value, sum): (&f64, f64)| (value - sum / divisor).abs() <= 1e-3 * value.abs();
        nonzero > 1 && read(row).readings().iter().zip(sums).any(is_close)
    })
}
