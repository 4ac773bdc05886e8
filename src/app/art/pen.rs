//! Drawing in cells, around the centre of a sprite.

use iced::widget::canvas::path::Builder;
use iced::widget::canvas::{Frame, LineCap, LineJoin, Path, Stroke};
use iced::{Color, Point, Rectangle, Size, Vector};

/// How far along its tangent the control point of a quarter circle lies.
const ARC: f32 = 0.552_284_8;

/// A point, as pictures are written down.
pub type Xy = (f32, f32);

pub struct Pen<'a> {
    frame: &'a mut Frame,
    /// The length of 1 on the canvas. A frame's transform leaves the width of strokes alone.
    unit: f32,
    /// What shows of the frame, in cells of the board.
    view: Rectangle,
}

impl<'a> Pen<'a> {
    /// `bounds` are those of the frame, on the canvas.
    pub fn new(frame: &'a mut Frame, bounds: Rectangle, origin: Point, cell: f32) -> Self {
        let view = (bounds - (origin - Point::ORIGIN)) * cell.recip();

        frame.translate(origin - Point::ORIGIN);
        frame.scale(cell);
        Self { frame, unit: cell, view }
    }

    /// The length of 1 on the canvas, by which to leave out what is too small to see.
    pub fn unit(&self) -> f32 {
        self.unit
    }

    pub fn view(&self) -> Rectangle {
        self.view
    }

    /// Draws with the origin moved to `at`, scaled and turned.
    pub fn within(&mut self, at: Point, scale: f32, angle: f32, draw: impl FnOnce(&mut Pen<'_>)) {
        let unit = self.unit * scale;

        if unit > 0.1 {
            self.frame.with_save(|frame| {
                frame.translate(at - Point::ORIGIN);
                frame.scale(scale);
                frame.rotate(angle);
                draw(&mut Pen { frame, unit, view: self.view });
            });
        }
    }

    pub fn fill(&mut self, path: &Path, color: Color) {
        if color.a > 0.0 {
            self.frame.fill(path, color);
        }
    }

    pub fn stroke(&mut self, path: &Path, width: f32, color: Color) {
        if color.a > 0.0 && width > 0.0 {
            let stroke = Stroke::default().with_color(color).with_width(width * self.unit);
            self.frame
                .stroke(path, stroke.with_line_cap(LineCap::Round).with_line_join(LineJoin::Round));
        }
    }

    /// Strokes a path with square ends, and corners that are cut off.
    pub fn stroke_square(&mut self, path: &Path, width: f32, color: Color) {
        let stroke = Stroke::default().with_color(color).with_width(width * self.unit);
        self.frame
            .stroke(path, stroke.with_line_cap(LineCap::Square).with_line_join(LineJoin::Bevel));
    }

    pub fn dot(&mut self, center: Xy, radius: f32, color: Color) {
        self.fill(&oval(center, radius, radius), color);
    }

    pub fn line(&mut self, points: &[Xy], width: f32, color: Color) {
        self.stroke(&Path::new(|path| trace(path, points)), width, color);
    }

    /// A rectangle with hard edges.
    pub fn block(&mut self, (x, y): Xy, (width, height): Xy, color: Color) {
        self.frame.fill_rectangle(Point::new(x, y), Size::new(width, height), color);
    }
}

pub fn oval((x, y): Xy, across: f32, down: f32) -> Path {
    Path::new(|path| add_oval(path, Point::new(x, y), across, down))
}

pub fn add_oval(path: &mut Builder, center: Point, across: f32, down: f32) {
    let (right, below) = (Vector::new(across, 0.0), Vector::new(0.0, down));

    path.move_to(center + right);
    for (from, to) in [(right, below), (below, -right), (-right, -below), (-below, right)] {
        quarter(path, center, from, to);
    }
    path.close();
}

/// A rectangle, with the radii of its corners clockwise from the top left.
pub fn rounded(path: &mut Builder, bounds: Rectangle, radii: [f32; 4]) {
    let (right, down) = (Vector::new(1.0, 0.0), Vector::new(0.0, 1.0));
    let corners = [
        (0.0, 0.0, -right, -down),
        (1.0, 0.0, -down, right),
        (1.0, 1.0, right, down),
        (0.0, 1.0, down, -right),
    ];

    path.move_to(Point::new(bounds.x, bounds.center_y()));
    for ((x, y, from, to), radius) in corners.into_iter().zip(radii) {
        let corner = bounds.position() + Vector::new(bounds.width * x, bounds.height * y);
        let center = corner - (from + to) * radius;

        path.line_to(center + from * radius);
        if radius > 0.0 {
            quarter(path, center, from * radius, to * radius);
        }
    }
    path.close();
}

pub fn polygon(points: &[Xy]) -> Path {
    Path::new(|path| add_polygon(path, points))
}

pub fn add_polygon(path: &mut Builder, points: &[Xy]) {
    trace(path, points);
    path.close();
}

/// A closed outline: where it starts, then two control points and an end for each curve.
pub fn curves(start: Xy, curves: &[[Xy; 3]]) -> Path {
    Path::new(|path| {
        path.move_to(start.into());
        for &[first, second, end] in curves {
            path.bezier_curve_to(first.into(), second.into(), end.into());
        }
        path.close();
    })
}

fn trace(path: &mut Builder, points: &[Xy]) {
    if let [first, rest @ ..] = points {
        path.move_to((*first).into());
        rest.iter().for_each(|&point| path.line_to(point.into()));
    }
}

fn quarter(path: &mut Builder, center: Point, from: Vector, to: Vector) {
    path.bezier_curve_to(center + from + to * ARC, center + to + from * ARC, center + to);
}
