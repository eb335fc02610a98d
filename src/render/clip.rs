//! Cutting lines and polygons to a frame. Plotters would clamp them instead, which bends them.

use crate::scene::{Point, Rect};

fn between(a: Point, b: Point, share: f64) -> Point {
    [a[0] + share * (b[0] - a[0]), a[1] + share * (b[1] - a[1])]
}

/// Each side of a frame: the coordinate that it bounds, the bound, and the sign of the inside.
fn sides(frame: &Rect) -> [(usize, f64, f64); 4] {
    [(0, frame.left, 1.0), (0, frame.right(), -1.0), (1, frame.top, 1.0), (1, frame.bottom(), -1.0)]
}

/// The pieces of a line that lie inside the frame.
pub fn line(points: &[Point], frame: &Rect) -> Vec<Vec<Point>> {
    let mut pieces: Vec<Vec<Point>> = Vec::new();
    for pair in points.windows(2) {
        let Some([from, to]) = segment(pair[0], pair[1], frame) else { continue };
        match pieces.last_mut() {
            Some(piece) if piece.last() == Some(&from) => piece.push(to),
            _ => pieces.push(vec![from, to]),
        }
    }
    pieces
}

fn segment(mut a: Point, mut b: Point, frame: &Rect) -> Option<[Point; 2]> {
    if frame.contains(a) && frame.contains(b) {
        return Some([a, b]);
    }
    for (axis, bound, sign) in sides(frame) {
        let (depth_a, depth_b) = (sign * (a[axis] - bound), sign * (b[axis] - bound));
        if depth_a < 0.0 && depth_b < 0.0 || (depth_a + depth_b).is_nan() {
            return None;
        } else if depth_a < 0.0 {
            a = between(b, a, depth_b / (depth_b - depth_a));
        } else if depth_b < 0.0 {
            b = between(a, b, depth_a / (depth_a - depth_b));
        }
    }
    Some([a, b])
}

/// The part of a polygon inside the frame, cut one side at a time.
pub fn polygon(mut corners: Vec<Point>, frame: &Rect) -> Vec<Point> {
    corners.retain(|[x, y]| !(x + y).is_nan());
    for (axis, bound, sign) in sides(frame) {
        let depth = |point: Point| sign * (point[axis] - bound);
        let Some(mut previous) = corners.last().copied() else { break };
        let mut kept = Vec::with_capacity(corners.len() + 4);
        for corner in corners {
            if (depth(previous) < 0.0) != (depth(corner) < 0.0) {
                kept.push(between(previous, corner, depth(previous) / (depth(previous) - depth(corner))));
            }
            if depth(corner) >= 0.0 {
                kept.push(corner);
            }
            previous = corner;
        }
        corners = kept;
    }
    corners
}

/// A line cut into dashes, which plotters' backends cannot draw themselves.
pub fn dashes(points: &[Point], dash: f64, gap: f64) -> Vec<Vec<Point>> {
    let mut pieces = vec![vec![points[0]]];
    let (mut drawing, mut remaining) = (true, dash);
    for pair in points.windows(2) {
        let length = (pair[1][0] - pair[0][0]).hypot(pair[1][1] - pair[0][1]);
        while remaining < length {
            let turn = between(pair[0], pair[1], remaining / length);
            match pieces.last_mut() {
                Some(piece) if drawing => piece.push(turn),
                _ => pieces.push(vec![turn]),
            }
            drawing = !drawing;
            remaining += if drawing { dash } else { gap };
        }
        remaining -= length;
        if let Some(piece) = pieces.last_mut().filter(|_| drawing) {
            piece.push(pair[1]);
        }
    }
    pieces
}
