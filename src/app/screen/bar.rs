//! The slim bar of figures above the board.

use crate::app::art::{Shape, Symbol};
use crate::app::input::Shortcut;
use crate::app::theme::{Element, Ink};
use crate::app::widget::{Picture, Ui, hint, icon};
use crate::game::{Extra, FoodKind, Game, Goal, Millis, Pace, ROUNDS_TO_WIN, Supply};
use crate::profile::Entry;
use crate::setup::Mode;
use iced::widget::text::Wrapping;
use iced::widget::{column, container, row, space};
use iced::{Center, Fill, Vector};

/// A number in the bar, and in the window's title.
pub struct Figure {
    pub icon: Picture,
    pub label: String,
    pub value: String,
    pub is_golden: bool,
}

impl Figure {
    pub fn new(icon: impl Into<Picture>, label: impl Into<String>, value: impl ToString) -> Self {
        Self { icon: icon.into(), label: label.into(), value: value.to_string(), is_golden: false }
    }

    pub fn title(&self) -> String {
        format!("{} {}", self.label, self.value)
    }
}

/// A best as players think of it: where every win scores the same, the fastest one.
pub fn best_text(best: &Entry, mode: Mode) -> String {
    if best.won && mode == Mode::Chase { best.ms.to_string() } else { best.score.to_string() }
}

/// The figures that these rules call for. `best` goes after the score.
pub fn figures(game: &Game, time: Millis, best: Option<Figure>) -> Vec<Figure> {
    let world = game.world();
    let rules = world.rules();

    if rules.is_match() {
        let figures = world.snakes().map(|(seat, _)| {
            let wins = format!("{}/{ROUNDS_TO_WIN}", game.wins(seat));
            Figure::new(Picture::Snake(seat), format!("P{}", seat.number()), wins)
        });
        return figures.collect();
    }

    let mut figures = vec![Figure::new(Shape::Apple, "Score", world.solo().score())];
    figures.extend(best);

    if let Pace::Quickening(_) = rules.pace {
        figures.push(Figure::new(Shape::Symbol(Symbol::Bolt), "Level", world.level()));
    }
    if rules.has(Extra::Monster) {
        figures.push(Figure::new(
            Shape::Monster { gaze: Vector::ZERO },
            "Contacts",
            world.contacts(),
        ));
    }
    if rules.goal == Goal::ClearFood {
        figures.push(Figure::new(Shape::Symbol(Symbol::Clock), "Time", time.seconds()));
    }

    figures
}

/// The figures, then a `note` if there is room, then a button.
pub fn view<'a, Message: Clone + 'a>(
    ui: Ui,
    game: &Game,
    figures: Vec<Figure>,
    note: (String, Ink),
    escape: Option<Shortcut<Message>>,
) -> Element<'a, Message> {
    let world = game.world();
    let has_numbers = world.rules().supply == Supply::Numbered;
    // The note and the icons are the first to go, except where they tell the snakes apart.
    let room = if ui.is_wide() { 5 } else { 3 };
    let is_crowded = figures.len() + usize::from(has_numbers) > room;

    let middle: Element<'a, Message> = if has_numbers {
        // The foods still to be eaten, even one that has vanished for the moment.
        let digits = (1..=Supply::NUMBERS).map(|number| {
            let is_left = world.remaining().any(|kind| kind == FoodKind::Numbered(number));
            let digit = if is_left { number.to_string() } else { "\u{b7}".into() };
            ui.text(digit, 15.0).class(Ink::Gold).width(ui.px(11.0)).center().into()
        });
        row(digits).into()
    } else if is_crowded {
        space().into()
    } else {
        ui.muted(note.0).class(note.1).align_x(iced::Right).line_height(1.1).into()
    };

    let figures = figures.into_iter().map(|figure| {
        let ink = if figure.is_golden { Ink::Gold } else { Ink::Plain };
        let words = column![
            ui.muted(figure.label).size(ui.px(12.0)).line_height(1.0).wrapping(Wrapping::None),
            ui.text(figure.value, 20.0).class(ink).line_height(1.1).wrapping(Wrapping::None),
        ];
        let icon = (!is_crowded || world.rules().is_match())
            .then(|| icon(ui, figure.icon, if is_crowded { 21.0 } else { 30.0 }));
        row![icon, words].spacing(ui.px(5.0)).align_y(Center).into()
    });

    // In a wide window the figures stay above the board, and not in the far corners.
    let (size, height) = (world.board().size(), ui.px(48.0));
    let board_width = (ui.window.height - height) * size.width as f32 / size.height as f32;

    let bar = row(figures)
        .push(container(middle).align_right(Fill))
        .push(escape.map(|escape| hint::button(ui, escape)))
        .spacing(ui.px(14.0))
        .padding([0.0, ui.px(6.0)])
        .height(height)
        .align_y(Center);

    container(container(bar).max_width(board_width.max(ui.px(600.0)))).center_x(Fill).into()
}
