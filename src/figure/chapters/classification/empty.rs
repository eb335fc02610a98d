//! The plane after its last point is erased. There is nothing to train, but the reader can go on editing.

use crate::figure::panels::sample::Sample;
use crate::figure::prelude::*;

/// `reach` is how far each axis runs from 0.
pub fn empty_plane(inputs: &Inputs, view: &mut View, reach: Point) {
    let sample = Sample::made(inputs, 2, 2, &Dataset::default);
    let [area] = view.row(380.0, [slot("data", 1.0)]);
    let [x, y] = [0, 1].map(|feature| sample.axis(feature, [-reach[feature], reach[feature]]));
    let mut panel = Panel::new(area, x, y);
    panel.text([0.0, 0.0], "no points", Ink::Muted);
    sample.offer_editing(&mut panel, view, inputs);
    view.add(panel);
    view.notice("There are no points to learn from. Add some of each class, or restore them.")
        .cure("Add points", |settings| settings.put("tool", "0"));
}
