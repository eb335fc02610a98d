//! A view in a few lines of text: enough to notice a change, and short enough to review.

use surprisal::figure::View;
use surprisal::format::significant;
use surprisal::scene::{Axis, Geometry, Mark, Panel};

/// Past this many, a list is only counted.
const MOST: usize = 14;

pub fn outline(view: &View) -> String {
    let mut lines = abridged(view.panels.iter().map(panel).collect());
    lines
        .extend(view.readouts.iter().map(|r| format!("{}: {} = {} {}", r.name, r.label, r.text, r.unit).trim().into()));
    lines.extend(view.notices.iter().map(|notice| format!("notice: {}", notice.text)));
    lines.push(view.description.clone());
    lines.join("\n")
}

fn abridged(mut lines: Vec<String>) -> Vec<String> {
    if lines.len() > MOST {
        let rest = lines.split_off(MOST).len();
        lines.push(format!("  and {rest} more"));
    }
    lines
}

fn panel(panel: &Panel) -> String {
    let axis = |axis: &Axis| format!("{:?} {}..{}", axis.label, significant(axis.min, 3), significant(axis.max, 3));
    let mut lines = vec![format!("[{}] {} by {}", panel.area.name, axis(panel.y()), axis(panel.x()))];
    if panel.has_axes {
        let marks: Vec<String> = panel.marks.iter().map(mark).collect();
        let counted = |run: &[String]| {
            format!("  {}{}", run[0], if run.len() > 1 { format!(" ×{}", run.len()) } else { "".into() })
        };
        lines.extend(abridged(marks.chunk_by(|a, b| a == b).map(counted).collect()));
    } else {
        lines[0] = format!("[{}] {} marks", panel.area.name, panel.marks.len());
    }
    if let Some(first) = panel.handles.first() {
        lines.push(format!("  {} handles, from {:?}", panel.handles.len(), first.label));
    }
    lines.join("\n")
}

fn mark(mark: &Mark) -> String {
    let ink = mark.paint.ink;
    match &mark.geometry {
        Geometry::Lines(_) => format!("{ink:?} {}", if mark.dashed { "dashes" } else { "line" }),
        Geometry::Fill(_) => format!("{ink:?} fill"),
        Geometry::Markers(points, marker) => format!("{} {ink:?} {marker:?}", points.len()),
        Geometry::Arrow(..) => format!("{ink:?} arrow"),
        Geometry::Text(_, text) => format!("{text:?}"),
    }
}
