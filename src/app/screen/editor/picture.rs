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
use iced::widget::{container, row};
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

/// What the marks mean, or why the maze cannot be played. Its height never changes.
pub fn legend<'a, Message: 'a>(ui: Ui, survey: &Survey) -> Element<'a, Message> {
    let found = faults(survey).into_iter().filter(|(cells, ..)| !cells.is_empty());
    let entries = found.map(|(cells, shape, name)| {
        let words = ui.text(format!("{name}: {}", cells.len()), 13.0).wrapping(Wrapping::None);
        row![icon(ui, shape, 18.0), words].spacing(ui.px(3.0)).align_y(Center).into()
    });
    let entries: Vec<_> = entries.collect();

    let legend: Element<'a, Message> = match &survey.heading {
        Err(error) => {
            let words = format!("This cannot be played: {}.", words::faults::setup(error));
            ui.text(words, 13.0).class(Ink::Alarm).center().into()
        }
        Ok(_) if entries.is_empty() => {
            ui.small("Drag to draw or erase, or to move the snake.").into()
        }
        Ok(_) => {
            row(entries).spacing(ui.px(14.0)).wrap().vertical_spacing(0).align_x(Center).into()
        }
    };
    container(legend)
        .center_x(Length::Fill)
        .center_y(ui.px(if ui.is_narrow() { 40.0 } else { 26.0 }))
        .into()
}
