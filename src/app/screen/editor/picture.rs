//! A sketch as it is shown, with what is wrong with it.

use super::sketch::Sketch;
use crate::app::art::{Face, Fill, Shape};
use crate::app::board::Scene;
use crate::app::theme::{Element, Ink};
use crate::app::widget::{Ui, icon};
use crate::app::words;
use crate::game::{Cell, Direction};
use crate::profile::Settings;
use crate::setup::maze::Survey;
use iced::widget::text::Wrapping;
use iced::widget::{column, container, row};
use iced::{Center, Length};

/// Each kind of fault: its cells, its mark, and its name.
fn faults(survey: &Survey) -> [(&[Cell], Shape, &'static str); 3] {
    [
        (&survey.sealed, Shape::Sealed, "Sealed off"),
        (&survey.dead_ends, Shape::Pocket, "Dead ends"),
        (&survey.gaps, Shape::Gap, "One-cell gaps"),
    ]
}

pub fn scene(sketch: &Sketch, has_cursor: bool, settings: &Settings) -> Scene {
    let (maze, survey) = (&sketch.drawing().maze, sketch.survey());
    let size = maze.size();
    // The start and the cursor stay easy to find among small cells.
    let scale = (size.width.max(size.height) as f32 / 40.0).max(1.0);

    let marks = faults(survey)
        .into_iter()
        .flat_map(|(cells, shape, _)| cells.iter().map(move |&cell| shape.on(cell)));
    let walls = maze.walls().map(|cell| {
        Shape::Wall { joins: Direction::ALL.map(|way| maze.is_wall(cell.toward(way))) }.on(cell)
    });

    let face = Face::new(Fill::solo(settings), survey.heading.clone().unwrap_or(Direction::Right));
    let head = Shape::Head(Face { has_stub: true, ..face }).on(maze.start()).scaled(scale);
    let cursor = has_cursor.then(|| Shape::Ring.on(sketch.cursor()).scaled(scale));

    Scene::of_sprites(size, marks.chain(walls).chain([head]).chain(cursor).collect())
}

/// What the marks mean, and why the maze cannot be played. It always has the same widgets,
/// since one that came or went would have the whole window painted again in mid-stroke.
pub fn legend<'a, Message: 'a>(ui: Ui, survey: &Survey) -> Element<'a, Message> {
    let entries = faults(survey).map(|(cells, shape, name)| {
        let ink = if cells.is_empty() { Ink::Muted } else { Ink::Plain };
        let words =
            ui.text(format!("{name}: {}", cells.len()), 13.0).class(ink).wrapping(Wrapping::None);
        row![icon(ui, shape, 18.0), words]
            .spacing(ui.px(3.0))
            .width(ui.px(135.0))
            .align_y(Center)
            .into()
    });

    let words = match &survey.heading {
        Err(error) => ui
            .text(format!("This cannot be played: {}.", words::faults::setup(error)), 13.0)
            .class(Ink::Alarm),
        Ok(_) if survey.sealed.is_empty() && survey.dead_ends.is_empty() => {
            ui.small("Drag to draw or erase walls, or to move the snake.")
        }
        Ok(_) => ui.small("No food falls where it is sealed off, or in a dead end."),
    };

    let legend = column![row(entries), words.wrapping(Wrapping::None)].align_x(Center);
    container(legend).center_x(Length::Fill).center_y(ui.px(38.0)).into()
}
