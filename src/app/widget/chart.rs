//! A small line chart, with its labels.

use super::still::{Painting, still};
use super::ui::Ui;
use crate::app::theme::{Element, Ink, Theme};
use iced::widget::canvas::{self, Frame, LineDash, LineJoin, Path, Stroke};
use iced::widget::{column, row, space};
use iced::{Fill, Point, Rectangle, Size};

/// Scores over time, both from zero.
#[derive(Debug, Clone, PartialEq)]
pub struct Chart {
    pub line: Vec<(f32, u32)>,
    /// A dashed line, to compare with.
    pub reference: Vec<(f32, u32)>,
    /// Scores that are on neither line.
    pub dots: Vec<(f32, u32)>,
}

#[derive(Clone, PartialEq)]
struct Plot {
    chart: Chart,
    weight: f32,
}

impl Chart {
    /// `legend` names the line and the reference, and `span` the two ends of the time.
    pub fn view<'a, Message: 'a>(
        self,
        ui: Ui,
        legend: [&'a str; 2],
        span: [String; 2],
    ) -> Element<'a, Message> {
        let reference = (!self.reference.is_empty())
            .then(|| ui.small(format!("- - {}", legend[1])).class(Ink::Gold));
        let legend = row![
            space::horizontal(),
            ui.small(format!("\u{2014} {}", legend[0])).class(Ink::Accent),
            reference
        ];
        let scale = column![ui.small(self.highest().to_string()), space::vertical(), ui.small("0")]
            .align_x(iced::Right);
        let [start, end] = span.map(|label| ui.small(label));
        let plot = still(Plot { chart: self, weight: ui.px(2.5) });

        column![
            legend.spacing(ui.px(8.0)),
            row![scale, plot].spacing(ui.px(2.0)).height(Fill),
            row![space().width(ui.px(16.0)), start, space::horizontal(), end],
        ]
        .into()
    }

    fn points(&self) -> impl Iterator<Item = &(f32, u32)> {
        self.line.iter().chain(&self.reference).chain(&self.dots)
    }

    fn highest(&self) -> u32 {
        self.points().map(|&(_, score)| score).max().unwrap_or(0).max(1)
    }
}

impl Painting for Plot {
    fn paint(&self, frame: &mut Frame, theme: &Theme) {
        let Self { chart, weight } = self;

        let bounds = Rectangle::with_size(frame.size());
        let area = bounds.shrink(weight * 2.4);
        let longest = chart.points().map(|&(time, _)| time).fold(f32::EPSILON, f32::max);
        let highest = chart.highest() as f32;

        let to_pixels = |&(time, score): &(f32, u32)| {
            Point::new(
                area.x + area.width * time / longest,
                area.y + area.height * (1.0 - score as f32 / highest),
            )
        };
        let origin = to_pixels(&(0.0, 0));
        let trace = |path: &mut canvas::path::Builder, points: &[(f32, u32)]| {
            // A line that has no point at time zero rises from nothing.
            path.move_to(points.first().filter(|point| point.0 == 0.0).map_or(origin, to_pixels));
            points.iter().for_each(|point| path.line_to(to_pixels(point)));
        };

        let pen = Stroke::default().with_width(*weight).with_line_join(LineJoin::Round);
        let dashes = LineDash { segments: &[weight * 2.0, weight * 1.5], offset: 0 };
        let under = Path::new(|path| {
            trace(path, &chart.line);
            path.line_to(to_pixels(&(chart.line.last().map_or(0.0, |it| it.0), 0)));
            path.line_to(origin);
            path.close();
        });

        frame.fill(&under, theme.ui.accent.scale_alpha(0.14));
        frame.fill_rectangle(origin, Size::new(area.width, weight / 2.0), theme.board.rim);
        frame.stroke(
            &Path::new(|path| trace(path, &chart.reference)),
            Stroke { line_dash: dashes, ..pen.with_color(theme.ui.gold) },
        );
        frame.stroke(&Path::new(|path| trace(path, &chart.line)), pen.with_color(theme.ui.accent));

        for dot in &chart.dots {
            frame.fill(&Path::circle(to_pixels(dot), weight * 1.5), theme.ui.muted);
        }
        if let Some(last) = chart.line.last() {
            frame.fill(&Path::circle(to_pixels(last), weight * 1.8), theme.ui.accent);
        }
    }
}
