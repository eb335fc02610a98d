//! Where the table starts, below any titles, and what its columns are called.

use super::cell::Kind;
use super::sample::{Row, typical};
use super::text::is_among;
use crate::data::number::{is_unit, plain_number};
use crate::platform::{composed, starts_with_letter};

/// The top of a table.
#[derive(Default)]
pub struct Top {
    /// A cell for each column, blank where it has no name.
    pub names: Vec<String>,
    pub header_line: Option<u32>,
    /// Whether the header was a guess that the reader should hear of.
    pub is_doubtful: bool,
    /// Lines before this one are not rows.
    pub first_line: u32,
    /// What each column mostly holds.
    pub kinds: Vec<Kind>,
}

/// What a row of this table usually looks like.
struct Pattern {
    filled: usize,
    kinds: Vec<Kind>,
}

/// `has_header` is the reader's own word on the matter, if they gave one.
pub fn find_top(rows: &[Row], has_header: Option<bool>) -> Top {
    let pattern = Pattern::of(rows);
    let Some(first_wide) = rows.iter().position(|row| pattern.is_wide(row)) else { return Top::default() };
    let first_data =
        rows.iter().position(|row| pattern.has_value(row) || pattern.lacks_only_values(row)).unwrap_or(first_wide);
    let header = match has_header {
        Some(false) => None,
        Some(true) => pattern.best_header(rows).or(Some(first_wide)),
        None => pattern.best_header(rows).filter(|&index| !pattern.is_one_of_the_labels(&rows[index..])),
    };
    let Some(index) = header else {
        let first = &rows[if has_header.is_some() { first_wide } else { first_data }];
        let mut top = Top { names: vec![String::new(); pattern.kinds.len()], first_line: first.line, ..Top::default() };
        // NumPy writes its header as a comment.
        if let Some((line, names)) = &first.comment
            && names.len() == top.names.len()
            && has_header.is_none()
        {
            top.names.clone_from(names);

            top.header_line = Some(*line);
        }
        return Top { kinds: pattern.kinds, ..top };
    };
    let (header, below) = (&rows[index], &rows[index + 1..]);
    let mut names = header.cells.clone();
    if has_row_names(header, below) {
        names.insert(0, String::new());
    }
    let last_above = below.first().filter(|row| pattern.is_units(row)).unwrap_or(header);
    let is_doubtful = has_header.is_none() && (header.values() > 0 || pattern.value_columns() == 0);
    Top { names, is_doubtful, header_line: Some(header.line), first_line: last_above.line + 1, kinds: pattern.kinds }
}

impl Pattern {
    fn of(rows: &[Row]) -> Pattern {
        let mut pattern = Pattern { filled: typical(rows, |row| row.filled), kinds: Vec::new() };
        // Titles and headers hold no values, so they have no vote.
        let voters: Vec<&Row> = rows.iter().skip_while(|row| row.values() == 0).collect();
        for column in 0..typical(rows, |row| row.cells.len()) {
            let votes = |kind: Kind| voters.iter().filter(|row| row.kinds.get(column) == Some(&kind)).count();
            let kind = if votes(Kind::Date) > votes(Kind::Number) { Kind::Date } else { Kind::Number };
            let is_clear = votes(kind) > 0 && votes(kind) >= votes(Kind::Word);
            pattern.kinds.push(if is_clear { kind } else { Kind::Word });
        }
        pattern
    }

    fn value_columns(&self) -> usize {
        self.kinds.iter().filter(|kind| kind.is_value()).count()
    }

    /// A row's cells in the columns that usually hold values: the text, its kind, and the usual kind.
    fn in_value_columns<'a>(&self, row: &'a Row) -> Vec<(&'a str, Kind, Kind)> {
        let cells = row.cells.iter().zip(&row.kinds).zip(&self.kinds);
        cells.filter(|(_, usual)| usual.is_value()).map(|((text, &kind), &usual)| (&**text, kind, usual)).collect()
    }

    fn has_value(&self, row: &Row) -> bool {
        self.in_value_columns(row).iter().any(|(_, kind, usual)| kind == usual)
    }

    fn lacks_only_values(&self, row: &Row) -> bool {
        let is_missing = |cell: &(&str, Kind, Kind)| cell.1 == Kind::Missing;
        self.is_wide(row) && row.cells.len() == self.kinds.len() && self.in_value_columns(row).iter().all(is_missing)
    }

    /// Fuller than a title. The header above pandas' row numbers starts with a blank.
    fn is_wide(&self, row: &Row) -> bool {
        let filled = row.filled + usize::from(row.cells[0].is_empty() && row.cells.len() == self.kinds.len());
        // Where decimal commas meet comma delimiters, a row has twice as many cells as its header.
        let is_half = filled > 1 && filled * 2 == self.filled && filled == row.cells.len() && row.values() == 0;
        (filled * 2 > self.filled || is_half && self.value_columns() > 0)
            && !row.raw.to_ascii_lowercase().starts_with("sep=")
    }

    fn fits(&self, row: &Row) -> bool {
        let is_usual =
            self.in_value_columns(row).iter().all(|&(_, kind, usual)| kind == usual || kind == Kind::Missing);
        if self.value_columns() == 0 { self.is_wide(row) } else { is_usual && self.has_value(row) }
    }

    fn is_steady(&self, run: &[Row]) -> bool {
        let is_whole = |row: &Row| self.fits(row) && row.cells.len() >= self.kinds.len();
        run.iter().all(is_whole) && !run[1..].iter().any(|row| row.follows_gap)
    }

    /// The row that is most like a header, of those down to the first steady run of data.
    fn best_header(&self, rows: &[Row]) -> Option<usize> {
        let steady = rows.windows(3).take(30).position(|run| self.is_steady(run));
        let end = steady.or_else(|| rows.iter().position(|row| self.fits(row))).unwrap_or(0);
        let candidates =
            (0..=end).filter(|&at| self.is_wide(&rows[at]) && self.could_name(&rows[at], rows.get(at + 1)));
        candidates.reduce(|earlier, later| if self.displaces(rows, earlier, later) { later } else { earlier })
    }

    /// Whether the earlier of two possible headers is only a title. In doubt it stays the header: the later row is then
    /// reported as a typo, where the opposite mistake would lose a row.
    fn displaces(&self, rows: &[Row], earlier: usize, later: usize) -> bool {
        let (old, new, next) = (&rows[earlier], &rows[later], rows.get(later + 1));
        let (old_names, new_names) = (self.distinct_cells(old), self.distinct_cells(new));
        if new_names > old_names && new.cells.len() > old.cells.len() && old.cells.len() < self.kinds.len() {
            return true;
        }
        let is_data = self.has_value(new) && !self.counts_up(new);
        let follows_data = rows[earlier..later].windows(2).any(|run| self.is_steady(run));
        if is_data || follows_data || new_names < old_names || self.is_units(new) {
            return false;
        }
        let is_set_apart = new.follows_gap && next.is_some_and(|next| !next.follows_gap);
        let is_title = old.values() > 0 || self.kinds.len() == 1 && old.raw.contains(' ');
        match self.value_columns() {
            0 => is_set_apart && later < 4 && (new_names > old_names || self.kinds.len() <= 2),
            1 => is_set_apart || is_title || new_names > old_names && !old.cells[0].is_empty(),
            _ => true,
        }
    }

    fn distinct_cells(&self, row: &Row) -> usize {
        let is_new = |&(at, cell): &(usize, &String)| !cell.is_empty() && !row.cells[..at].contains(cell);
        row.cells.iter().enumerate().filter(is_new).count().min(self.kinds.len())
    }

    /// Whether a row has words where the others have values. "12o0.5" is a slip, not a name.
    fn could_name(&self, row: &Row, next: Option<&Row>) -> bool {
        let cells = self.in_value_columns(row);
        let is_name = |&(text, kind, _): &(&str, Kind, Kind)| kind == Kind::Word && starts_with_letter(text);
        let has_words = cells.iter().any(|cell| cell.1 == Kind::Word);
        cells.iter().any(is_name)
            || row.values() == 0 && (has_words || self.value_columns() == 0)
            || cells.len() > 1 && cells.iter().all(|&(_, kind, usual)| kind == Kind::Date && usual == Kind::Number)
            || self.counts_up(row) && !next.is_some_and(|next| self.counts_up(next))
    }

    /// Whether a row's numbers are rising years, or 0, 1, 2 as pandas names columns.
    fn counts_up(&self, row: &Row) -> bool {
        let numbers: Vec<f64> = row.cells.iter().filter_map(|cell| cell.parse::<u16>().ok()).map(f64::from).collect();
        let are_years =
            numbers.iter().all(|year| (1900.0..2100.0).contains(year)) && numbers.is_sorted_by(|a, b| a < b);
        let are_places = row.cells[0].is_empty() && numbers.iter().enumerate().all(|(at, &number)| number == at as f64);
        numbers.len() > 1
            && numbers.len() == row.values()
            && (are_years && numbers.len() < row.cells.len() || are_places)
    }

    /// A row of units, or the rule that Markdown draws, just below the header.
    fn is_units(&self, row: &Row) -> bool {
        let is_rule = |cell: &String| cell.bytes().all(|byte| b"-=:+".contains(&byte));
        let is_measure = |text: &str| {
            text.starts_with(['(', '[', '<']) && text.ends_with([')', ']', '>'])
                || is_unit(text)
                || is_among(text, "unit|units|count|year|day")
        };
        let cells = self.in_value_columns(row);
        let measures = cells.iter().filter(|cell| is_measure(cell.0)).count();
        row.cells.iter().all(is_rule) && row.raw.contains("--")
            || row.values() == 0 && measures > 0 && measures * 2 >= cells.iter().filter(|c| c.1 == Kind::Word).count()
    }

    /// In a table of words alone, a first row whose every cell comes again below is data.
    fn is_one_of_the_labels(&self, rows: &[Row]) -> bool {
        let [first, below @ ..] = rows else { return false };
        let recurs = |(at, cell): (usize, &String)| {
            let is_same = |row: &&Row| row.cells.get(at).is_some_and(|other| other == cell);
            below.iter().any(|row| is_same(&row))
        };
        self.value_columns() == 0 && first.cells.iter().enumerate().all(recurs)
    }
}

/// R writes a name for each row, in a first column that has no header cell.
fn has_row_names(header: &Row, below: &[Row]) -> bool {
    let start = below.first().and_then(|row| plain_number(&row.cells[0])).filter(|&start| start == 0.0 || start == 1.0);
    let is_named = |(index, row): (usize, &Row)| {
        let is_counted = start.is_some_and(|start| plain_number(&row.cells[0]) == Some(start + index as f64));
        let is_quoted = header.raw.starts_with('"') && row.raw.starts_with('"');
        let is_longer = row.cells.len() == header.cells.len() + 1;
        is_longer && (is_counted || is_quoted)
    };
    let is_last_used = below.iter().any(|row| row.cells.last().is_some_and(|cell| !cell.is_empty()));
    is_last_used && below.iter().enumerate().all(is_named)
}

/// A distinct name for each column: "column 3" for a blank, and "age (1)" and "age (2)" for twins.
pub fn distinct_names(cells: &[String]) -> Vec<String> {
    let tidy = |(index, cell): (usize, &String)| match cell.as_str() {
        "" => format!("column {}", index + 1),
        _ => composed(&cell.replace("\r\n", " ").replace(['\r', '\n'], " ")),
    };
    let written: Vec<String> = cells.iter().enumerate().map(tidy).collect();
    let mut names: Vec<String> = Vec::new();
    for name in &written {
        let (mut unique, mut copy) = (name.clone(), 0);
        let has_twin = written.iter().filter(|other| *other == name).count() > 1;
        while has_twin && (written.contains(&unique) || names.contains(&unique)) {
            copy = copy.max(written[..names.len()].iter().filter(|other| *other == name).count()) + 1;
            unique = format!("{name} ({copy})");
        }
        names.push(unique);
    }
    names
}
