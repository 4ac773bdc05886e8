use super::cache::KeyedCache;
use super::ui::Ui;
use crate::app::theme::Theme;
use crate::game::Millis;
use iced::widget::canvas::{self, Geometry, LineDash, LineJoin, Path, Stroke};
use iced::{Point, Rectangle, Renderer, mouse};

/// Score over time: this run as a solid line, and the best as a dashed one.
#[derive(Debug, Clone, PartialEq)]
pub struct Chart {
    run: Vec<(Millis, u32)>,
    best: Vec<(Millis, u32)>,
    weight: f32,
}

impl Chart {
    pub fn new(ui: Ui, run: Vec<(Millis, u32)>, best: Vec<(Millis, u32)>) -> Self {
        Self { run, best, weight: ui.px(2.0) }
    }
}

impl<Message> canvas::Program<Message, Theme> for Chart {
    type State = KeyedCache<(Self, Theme)>;

    fn draw(
        &self,
        cache: &Self::State,
        renderer: &Renderer,
        theme: &Theme,
        bounds: Rectangle,
        _cursor: mouse::Cursor,
    ) -> Vec<Geometry> {
        cache.draw(&(self.clone(), *theme), renderer, bounds, |frame| {
            let plot = Rectangle::with_size(bounds.size()).shrink(self.weight * 2.0);
            let points = || self.run.iter().chain(&self.best);
            let longest = points().map(|(time, _)| time.0).max().unwrap_or(0).max(1) as f32;
            let highest = points().map(|&(_, score)| score).max().unwrap_or(0).max(1) as f32;

            let place = |&(time, score): &(Millis, u32)| {
                Point::new(
                    plot.x + plot.width * time.0 as f32 / longest,
                    plot.y + plot.height * (1.0 - score as f32 / highest),
                )
            };
            let origin = place(&(Millis::ZERO, 0));
            let line = |curve: &[(Millis, u32)]| {
                Path::new(|path| {
                    path.move_to(origin);
                    curve.iter().for_each(|point| path.line_to(place(point)));
                })
            };

            let [run, best, axis] = [theme.ui.accent, theme.ui.gold, theme.board.rim];
            let pen = Stroke::default().with_width(self.weight).with_line_join(LineJoin::Round);
            let dashes = LineDash { segments: &[self.weight * 2.0, self.weight * 1.5], offset: 0 };

            frame.fill_rectangle(origin, iced::Size::new(plot.width, self.weight / 2.0), axis);
            frame.stroke(&line(&self.best), Stroke { line_dash: dashes, ..pen.with_color(best) });
            frame.stroke(&line(&self.run), pen.with_color(run));

            if let Some(last) = self.run.last() {
                frame.fill(&Path::circle(place(last), self.weight * 1.8), run);
            }
        })
    }
}
