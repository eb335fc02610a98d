//! A function of two variables, sampled on a grid and drawn as contours. Unlike a heat map, a contour is sharp at
//! any density, quick to fill, and small in an SVG.

use super::{Point, Projection};

#[derive(Clone, Debug)]
pub struct Grid {
    pub xs: Vec<f64>,
    pub ys: Vec<f64>,
}

impl Grid {
    /// A point about every `spacing` pixels. The grid overhangs the frame, which hides where contours close.
    pub fn over(scale: &Projection, spacing: f64) -> Grid {
        let along = |axis: &super::Axis, length: f64| {
            axis.clone().padded(3.0 / length).samples((length / spacing) as usize + 2)
        };
        Grid { xs: along(&scale.x, scale.frame.width), ys: along(&scale.y, scale.frame.height) }
    }

    /// Every point, as the two feature columns that a model predicts from.
    pub fn columns(&self) -> Vec<Vec<f64>> {
        let ys = self.ys.iter().flat_map(|&y| std::iter::repeat_n(y, self.xs.len()));
        vec![self.xs.repeat(self.ys.len()), ys.collect()]
    }

    /// From one value for each point, in the order of [`columns`](Self::columns).
    pub fn field(&self, values: Vec<f64>) -> Field {
        Field { grid: self.clone(), values }
    }

    pub fn sample(&self, function: &dyn Fn(f64, f64) -> f64) -> Field {
        self.field(self.ys.iter().flat_map(|&y| self.xs.iter().map(move |&x| function(x, y))).collect())
    }
}

#[derive(Clone, Debug)]
pub struct Field {
    pub grid: Grid,
    pub values: Vec<f64>,
}

/// A grid point, counted so that 0 and the last index are a border of points that are never inside.
type Node = (usize, usize);

impl Field {
    pub fn negated(&self) -> Field {
        self.grid.field(self.values.iter().map(|value| -value).collect())
    }

    /// Where the field is greatest among these points, if it is above 0 there.
    pub fn highest(&self, among: &mut dyn Iterator<Item = usize>) -> Option<Point> {
        let (mut best, across) = ((None, 0.0), self.grid.xs.len());
        for index in among {
            if self.values[index] > best.1 {
                best = (Some([self.grid.xs[index % across], self.grid.ys[index / across]]), self.values[index]);
            }
        }
        best.0
    }

    /// The closed outlines of the region where the field is at least `level`, by marching squares.
    pub fn above(&self, level: f64) -> Vec<Vec<Point>> {
        let (across, up) = (self.grid.xs.len(), self.grid.ys.len());
        let stride = across + 2;
        let mut inside = vec![false; stride * (up + 2)];
        for (row, values) in inside[stride..].chunks_exact_mut(stride).zip(self.values.chunks_exact(across)) {
            for (flag, &value) in row[1..].iter_mut().zip(values) {
                *flag = value >= level;
            }
        }

        // Every outline passes between some point outside and its right-hand neighbour inside.
        let mut visited = vec![false; inside.len()];
        let mut rings = Vec::new();
        for start in 1..inside.len() {
            if !inside[start] || inside[start - 1] || visited[start] {
                continue;
            }
            let mut ring = Vec::new();
            let (mut within, mut without) = (start, start - 1);
            loop {
                visited[within] |= without + 1 == within;
                let node = |index: usize| (index % stride, index / stride);
                ring.push(self.crossing(node(within), node(without), level));
                // Step into the next cell, keeping the inside on the same hand.
                let ahead = match without as isize - within as isize {
                    -1 => stride as isize,
                    1 => -(stride as isize),
                    outwards => outwards.signum(),
                };
                let (next_within, next_without) =
                    (within.wrapping_add_signed(ahead), without.wrapping_add_signed(ahead));
                (within, without) = match (inside[next_within], inside[next_without]) {
                    (false, _) => (within, next_within),
                    (true, false) => (next_within, next_without),
                    (true, true) => (next_without, without),
                };
                if (within, without) == (start, start - 1) {
                    break;
                }
            }
            ring.push(ring[0]);
            rings.push(ring);
        }
        rings
    }

    fn crossing(&self, within: Node, without: Node, level: f64) -> Point {
        let Grid { xs, ys } = &self.grid;
        let sample = |(column, row): Node| {
            let (column, row) = (column.clamp(1, xs.len()) - 1, row.clamp(1, ys.len()) - 1);
            (xs[column], ys[row], self.values[row * xs.len() + column])
        };
        let ((x0, y0, high), (x1, y1, low)) = (sample(within), sample(without));
        let share = (high - level) / (high - low);
        let share = if share.is_finite() { share } else { 0.5 };
        [x0 + share * (x1 - x0), y0 + share * (y1 - y0)]
    }
}
