//! One plot: two axes, marks, a key, and the gestures that it answers.

use std::rc::Rc;

use super::{Area, Axis, EditAt, Geometry, Handle, Ink, Mark, Marker, Paint, Point, Projection, Stroke, text_width};
use crate::settings::Settings;

#[derive(Clone, Copy, Debug)]
pub enum Swatch {
    Line,
    Upright,
    Dashes,
    Block,
    Dot(Marker),
    Ring(Marker),
}

#[derive(Clone, Debug)]
pub struct Key {
    pub label: String,
    pub swatch: Swatch,
    pub paint: Paint,
}

impl Key {
    /// Whether this is the legend's entry for a mark.
    pub fn explains(&self, mark: &Mark) -> bool {
        self.paint.ink == mark.paint.ink
            && match (self.swatch, &mark.geometry) {
                (Swatch::Line | Swatch::Upright, Geometry::Lines(_) | Geometry::Arrow(..)) => {
                    self.paint == mark.paint && !mark.dashed
                }
                (Swatch::Dashes, Geometry::Lines(_) | Geometry::Arrow(..)) => mark.dashed,
                (Swatch::Block, Geometry::Fill(_)) => true,
                (Swatch::Dot(key), Geometry::Markers(_, marker)) => key == *marker && !mark.hollow,
                (Swatch::Ring(key), Geometry::Markers(_, marker)) => key == *marker && mark.hollow,
                _ => false,
            }
    }
}

pub struct Panel {
    pub area: Area,
    pub scale: Projection,
    pub title: String,
    pub has_axes: bool,
    pub marks: Vec<Mark>,
    pub keys: Vec<Key>,
    pub handles: Vec<Handle>,
    /// A place, and the lines of a note about it.
    pub tip: Option<(Point, Vec<String>)>,
    /// Whether the figure asked where the reader is pointing.
    pub follows_pointer: bool,
    /// What a tap or stroke does here, in words that follow "Press to".
    pub invitation: String,
    pub tap: Option<EditAt>,
    pub stroke: Option<Stroke>,
    /// Whether the stroke moves something, and so does nothing until it goes somewhere.
    pub carries: bool,
    /// The step that the horizontal axis counts: pressing the panel goes there.
    pub seeks: bool,
}

impl Panel {
    /// The vertical axis's label heads the panel, where it is easier to read than on its side.
    pub fn new(area: Area, x: Axis, y: Axis) -> Panel {
        let foot = if x.label.is_empty() { 22.0 } else { 38.0 };
        let mut panel = Panel::within(area, Projection { x, y, frame: area.rect.inset(42.0, 26.0, 12.0, foot) });
        let widest = panel.scale.y_ticks().iter().map(|tick| text_width(&tick.label, 11.0)).fold(0.0, f64::max);
        let extra = (widest - 34.0).clamp(0.0, 0.3 * area.rect.width);
        panel.scale.frame = panel.scale.frame.inset(extra, 0.0, 0.0, 0.0);
        Panel { has_axes: true, ..panel }
    }

    /// A panel without axes or margins.
    pub fn bare(area: Area, x: Axis, y: Axis) -> Panel {
        Panel::within(area, Projection { x, y, frame: area.rect })
    }

    /// A panel for a diagram. Its units are pixels, from the bottom left.
    pub fn diagram(area: Area) -> Panel {
        Panel::bare(area, Axis::new("", 0.0, area.rect.width), Axis::new("", 0.0, area.rect.height))
    }

    fn within(area: Area, scale: Projection) -> Panel {
        Panel {
            area,
            scale,
            title: String::new(),
            has_axes: false,
            marks: Vec::new(),
            keys: Vec::new(),
            handles: Vec::new(),
            tip: None,
            follows_pointer: false,
            invitation: String::new(),
            tap: None,
            stroke: None,
            carries: false,
            seeks: false,
        }
    }

    /// Adds a bold line above the panel.
    pub fn titled(mut self, title: &str) -> Panel {
        self.title = title.into();
        self.scale.frame = self.scale.frame.inset(0.0, 20.0, 0.0, 0.0);
        self
    }

    /// Widens one axis until a unit is as long on both, so that circles are round and right angles right.
    pub fn isometric(mut self) -> Panel {
        let Projection { x, y, frame } = &mut self.scale;
        let ratio = (x.max - x.min) / frame.width / ((y.max - y.min) / frame.height);
        let (axis, stretch) = if ratio > 1.0 { (y, ratio) } else { (x, 1.0 / ratio) };
        *axis = axis.clone().padded((stretch - 1.0) / 2.0);
        self
    }

    pub fn x(&self) -> &Axis {
        &self.scale.x
    }

    pub fn y(&self) -> &Axis {
        &self.scale.y
    }

    fn add(&mut self, geometry: Geometry, paint: Paint, size: f64) -> &mut Mark {
        self.marks.push(Mark::new(geometry, paint, size));
        self.marks.last_mut().expect("a mark was just added")
    }

    pub fn lines(&mut self, lines: Vec<Vec<Point>>, paint: impl Into<Paint>) -> &mut Mark {
        self.add(Geometry::Lines(lines), paint.into(), 2.0)
    }

    pub fn line(&mut self, points: Vec<Point>, paint: impl Into<Paint>) -> &mut Mark {
        self.lines(vec![points], paint)
    }

    pub fn segment(&mut self, from: Point, to: Point, paint: impl Into<Paint>) -> &mut Mark {
        self.line(vec![from, to], paint)
    }

    /// The graph of a function across the panel, a point every two pixels.
    pub fn graph(&self, function: &dyn Fn(f64) -> f64) -> Vec<Point> {
        self.x().samples(self.scale.frame.width as usize / 2 + 2).into_iter().map(|x| [x, function(x)]).collect()
    }

    pub fn curve(&mut self, function: &dyn Fn(f64) -> f64, paint: impl Into<Paint>) -> &mut Mark {
        self.line(self.graph(function), paint)
    }

    pub fn vertical(&mut self, x: f64, paint: impl Into<Paint>) -> &mut Mark {
        self.segment([x, self.y().min], [x, self.y().max], paint).size(1.0)
    }

    pub fn horizontal(&mut self, y: f64, paint: impl Into<Paint>) -> &mut Mark {
        self.segment([self.x().min, y], [self.x().max, y], paint).size(1.0)
    }

    pub fn arrow(&mut self, from: Point, to: Point, paint: impl Into<Paint>) -> &mut Mark {
        self.add(Geometry::Arrow(from, to), paint.into(), 1.75)
    }

    pub fn rings(&mut self, rings: Vec<Vec<Point>>, paint: impl Into<Paint>) -> &mut Mark {
        self.add(Geometry::Fill(rings), paint.into(), 0.0)
    }

    pub fn polygon(&mut self, corners: Vec<Point>, paint: impl Into<Paint>) -> &mut Mark {
        self.rings(vec![corners], paint)
    }

    pub fn rectangle(&mut self, [x0, y0]: Point, [x1, y1]: Point, paint: impl Into<Paint>) -> &mut Mark {
        self.polygon(vec![[x0, y0], [x1, y0], [x1, y1], [x0, y1]], paint)
    }

    /// Fills between two curves.
    pub fn band(&mut self, lower: &[Point], upper: &[Point], paint: impl Into<Paint>) -> &mut Mark {
        self.polygon(lower.iter().chain(upper.iter().rev()).copied().collect(), paint)
    }

    /// Fills between a curve and y = 0.
    pub fn shade(&mut self, curve: &[Point], paint: impl Into<Paint>) -> &mut Mark {
        let ends: Vec<Point> = curve.first().into_iter().chain(curve.last()).map(|&[x, _]| [x, 0.0]).collect();
        self.band(&ends, curve, paint)
    }

    /// The more points there are, the smaller they start.
    pub fn dots(&mut self, points: Vec<Point>, paint: impl Into<Paint>) -> &mut Mark {
        let radius = self.dot_radius(points.len());
        self.add(Geometry::Markers(points, Marker::Circle), paint.into(), radius)
    }

    pub fn dot(&mut self, at: Point, paint: impl Into<Paint>) -> &mut Mark {
        self.dots(vec![at], paint).size(5.0)
    }

    /// A radius at which this many points stay distinct.
    pub fn dot_radius(&self, count: usize) -> f64 {
        let room = self.scale.frame.width * self.scale.frame.height / count.max(1) as f64;
        (0.8 * room.powf(0.24)).clamp(1.2, 4.5)
    }

    /// Centred on its position, and kept inside the panel.
    pub fn text(&mut self, at: Point, text: &str, paint: impl Into<Paint>) -> &mut Mark {
        self.add(Geometry::Text(at, text.into()), paint.into(), 12.0)
    }

    /// The place at shares of the frame's width and height, from the bottom left.
    pub fn at_share(&self, across: f64, up: f64) -> Point {
        [self.x().value_at(across), self.y().value_at(up)]
    }

    /// Adds an entry to the legend. A label beside the mark is better, where it fits.
    pub fn key(&mut self, swatch: Swatch, paint: impl Into<Paint>, label: &str) {
        self.keys.push(Key { label: label.into(), swatch, paint: paint.into() });
    }

    pub fn handle(&mut self, label: &str, at: Point) -> &mut Handle {
        self.handles.push(Handle::new(label, at));
        self.handles.last_mut().expect("a handle was just added")
    }

    /// Where the reader is pointing, with mouse, finger or arrow keys, if that is in this panel.
    pub fn pointer(&mut self) -> Option<Point> {
        self.follows_pointer = true;
        self.area.pointer.filter(|&at| self.scale.frame.contains(at)).map(|at| self.scale.to_data(at))
    }

    /// The index of the point that the reader is pointing at.
    pub fn pointed(&mut self, points: &[Point]) -> Option<usize> {
        let at = self.pointer()?;
        self.scale.nearest(points, at)
    }

    /// Rings a place, and shows a note beside it.
    pub fn explain(&mut self, at: Point, lines: Vec<String>) {
        self.dot(at, Ink::Text).named("pointed at").hollow().size(7.0);
        self.tip = Some((at, lines));
    }

    pub fn on_tap(&mut self, invitation: &str, edit: impl Fn(&mut Settings, Point) + 'static) {
        self.invitation = invitation.into();
        self.tap = Some(Rc::new(edit));
    }

    /// A tap counts as a stroke that goes nowhere.
    pub fn on_stroke(&mut self, invitation: &str, edit: impl Fn(&mut Settings, Point, Point) + 'static) {
        self.invitation = invitation.into();
        self.stroke = Some(Rc::new(edit));
    }

    /// A stroke that moves something. Without dragging, one press takes hold and the next says where to.
    pub fn on_carry(&mut self, invitation: &str, edit: impl Fn(&mut Settings, Point, Point) + 'static) {
        self.on_stroke(invitation, edit);
        self.carries = true;
    }
}
