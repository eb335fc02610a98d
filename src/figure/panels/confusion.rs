//! A confusion matrix, for any number of classes.

use crate::format::{count, counted, percent};
use crate::model::metrics::Confusion;
use crate::scene::{Area, Axis, Ink, Panel, Point, text_width};

/// Cells are sorted into this many depths of colour, so that a large matrix is still only a few marks.
const SHADES: usize = 8;

/// A row for each true class, the first on top, and a column for each predicted one. The deeper a cell's colour, the
/// larger its share of its row. Mistakes are amber. Pointing at a cell spells it out.
pub fn confusion_panel(area: Area, confusion: &Confusion, names: &[String]) -> Panel {
    let classes = confusion.counts.len();
    let axis = |label: &str, names: &[String]| match 14.0 * classes as f64 <= area.rect.height - 64.0 {
        true => Axis::categories(label, names),
        false => Axis::categories(label, names).ticked(Vec::new()),
    };
    let upwards: Vec<String> = names.iter().rev().cloned().collect();
    let mut panel = Panel::new(area, axis("predicted class", names), axis("true class", &upwards));
    let (width, height) = (panel.scale.frame.width / classes as f64, panel.scale.frame.height / classes as f64);
    let half = [width, height].map(|side| 0.5 - (1.0 / side).min(0.05));
    let centre = |actual: usize, predicted: usize| [predicted as f64, (classes - 1 - actual) as f64];
    let share = |row: &[usize], rows: usize| rows as f64 / row.iter().sum::<usize>() as f64;

    let mut shades: Vec<Vec<Vec<Point>>> = vec![Vec::new(); 2 * SHADES];
    for (actual, row) in confusion.counts.iter().enumerate() {
        for (predicted, &rows) in row.iter().enumerate() {
            let [x, y] = centre(actual, predicted);
            if rows > 0 {
                let depth = ((SHADES as f64 * share(row, rows)) as usize).min(SHADES - 1);
                let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
                let cell = corners.map(|[right, up]| [x + right * half[0], y + up * half[1]]);
                shades[2 * depth + usize::from(actual != predicted)].push(cell.to_vec());
            }
            let size = (0.42 * height).clamp(10.0, 15.0);
            if height >= 13.0 && text_width(&count(rows), size) < width {
                panel.text([x, y], &count(rows), if rows > 0 { Ink::Text } else { Ink::Muted }).size(size);
            }
        }
    }
    let counts = std::mem::take(&mut panel.marks);
    for (index, cells) in shades.into_iter().enumerate().filter(|(_, cells)| !cells.is_empty()) {
        let ink = [Ink::Muted, Ink::Amber][index % 2];
        panel
            .rings(cells, ink.tint(0.2 + 0.4 * (index / 2) as f64 / SHADES as f64))
            .named(["right", "wrong"][index % 2]);
    }
    panel.marks.extend(counts);

    if let Some(at) = panel.pointer() {
        let [predicted, up] = at.map(|place| (place.round() as usize).min(classes - 1));
        let (actual, row) = (classes - 1 - up, &confusion.counts[classes - 1 - up]);
        let kind = format!("Truly {}, predicted {}", names[actual], names[predicted]);
        let size = format!("{}: {} of the class", counted(row[predicted], "row"), percent(share(row, row[predicted])));
        panel.tip = Some((centre(actual, predicted), vec![kind, size]));
    }
    panel
}
