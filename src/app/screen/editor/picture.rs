//! A sketch as it is shown, with what is wrong with it.

use super::sketch::{Pen, Sketch};
use super::{Message, keys};
use crate::app::art::{self, Face, Shape, Symbol, center};
use crate::app::board::{Look, Scene};
use crate::app::input::Key;
use crate::app::language::t;
use crate::app::theme::{Element, Ink};
use crate::app::widget::{ButtonKind, Ui, hint, icon};
use crate::app::words;
use crate::game::{Cell, Direction, Edge};
use crate::profile::Drawing;
use crate::puzzle::Answer;
use crate::setup::maze::Survey;
use iced::widget::text::Wrapping;
use iced::widget::{container, row};
use iced::{Center, Length};
use strum::VariantArray;

/// Each kind of fault: its cells, its mark, and its name.
fn faults(survey: &Survey) -> [(&[Cell], Shape, &'static str); 3] {
    [
        (&survey.sealed, Shape::Sealed, t!("editor-sealed")),
        (&survey.dead_ends, Shape::Pocket, t!("editor-dead-ends")),
        (&survey.gaps, Shape::Gap, t!("editor-gaps")),
    ]
}

pub fn scene(sketch: &Sketch, has_cursor: bool, look: Look<'_>) -> Scene {
    let Drawing { maze, pieces, wraps, .. } = sketch.drawing();
    let size = maze.size();
    // The start and the cursor stay easy to find among small cells.
    let scale = (size.width.max(size.height) as f32 / 40.0).max(1.0);

    let walls = maze.walls().map(|cell| {
        Shape::Wall { joins: Direction::ALL.map(|way| maze.is_wall(cell.toward(way))) }.on(cell)
    });

    let mut sprites = Vec::from_iter(walls);

    let face = if let Some(pieces) = pieces {
        let body = Vec::from_iter(sketch.drawing().snake().into_iter().rev().map(center));
        sprites.extend(pieces.apples.iter().map(|&cell| Shape::Apple.on(cell)));
        sprites.extend(art::body(look.fill(), &body));
        Face::new(look.fill(), pieces.body.0.first().map_or(Direction::Right, |way| way.opposite()))
    } else {
        for (cells, shape, _) in faults(sketch.survey()) {
            sprites.extend(cells.iter().map(|&cell| shape.on(cell)));
        }
        let heading = sketch.survey().heading.clone().unwrap_or(Direction::Right);
        Face { has_stub: true, ..Face::new(look.fill(), heading) }
    };
    sprites.push(Shape::Head(face).on(maze.start()).scaled(scale));
    sprites.extend(has_cursor.then(|| Shape::Ring.on(sketch.cursor()).scaled(scale)));

    let mut scene = Scene::of_sprites(size, sprites);
    scene.ground.edge = if *wraps { Edge::Wrap } else { Edge::Solid };
    scene
}

/// Under a puzzle: its pens, and its par or what stands in the way of one.
pub fn pens<'a>(
    ui: Ui,
    sketch: &Sketch,
    answer: Option<&Answer>,
    look: Look<'_>,
) -> Element<'a, Message> {
    let pens = Pen::VARIANTS.iter().map(|&pen| {
        let shape = match pen {
            Pen::Walls => Shape::Wall { joins: [false; 4] },
            Pen::Apples => Shape::Apple,
            Pen::Snake => Shape::Head(Face::new(look.fill(), Direction::Right)),
        };
        let name = (ui.is_wide() && !ui.is_cramped())
            .then(|| ui.text(keys::name(pen), 13.0).wrapping(Wrapping::None));
        let content = row![icon(ui, shape, 26.0), name].spacing(ui.px(3.0)).align_y(Center);
        let button = ui.button(content, ButtonKind::row(pen == sketch.pen()));
        button.padding(ui.inset(4.0, 6.0)).on_press(Message::TakePen(pen)).into()
    });

    let (words, ink) = match (sketch.level(), answer) {
        (Err(fault), _) => (words::faults::unfinished(&fault).into(), Ink::Muted),
        (_, None) => (t!("par-searching").into(), Ink::Muted),
        (_, Some(answer @ Answer::Solved(_))) => (words::puzzles::answer(answer), Ink::Gold),
        (_, Some(answer)) => (words::puzzles::answer(answer), Ink::Alarm),
    };
    let star = (ink == Ink::Gold).then(|| icon(ui, Symbol::Star, 22.0));
    let verdict = row![star, ui.fit(ui.text(words, 14.0).class(ink).line_height(1.1))];
    let verdict = container(verdict.spacing(ui.px(3.0)).align_y(Center)).center_x(Length::Fill);

    row![hint::cap(ui, &[Key::Letter('v')], Ink::Muted)]
        .extend(pens)
        .push(verdict)
        .spacing(ui.px(4.0))
        .height(ui.px(if ui.is_touch() { 52.0 } else { 38.0 }))
        .align_y(Center)
        .into()
}

/// What the marks mean, or why the maze cannot be played. Its height never changes.
pub fn legend<'a>(ui: Ui, survey: &Survey) -> Element<'a, Message> {
    let found = faults(survey).into_iter().filter(|(cells, ..)| !cells.is_empty());
    let entries = found.map(|(cells, shape, name)| {
        let words = ui
            .text(t!("row-value", label = name, value = cells.len()), 13.0)
            .wrapping(Wrapping::None);
        row![icon(ui, shape, 18.0), words].spacing(ui.px(3.0)).align_y(Center).into()
    });
    let entries: Vec<_> = entries.collect();

    let legend: Element<'a, Message> = match &survey.heading {
        Err(error) => {
            let words = t!("unplayable", cause = words::faults::setup(error));
            ui.fit(ui.text(words, 13.0).class(Ink::Alarm).center())
        }
        Ok(_) if entries.is_empty() => ui.fit(ui.small(t!("editor-how")).center()),
        Ok(_) => {
            row(entries).spacing(ui.px(14.0)).wrap().vertical_spacing(0).align_x(Center).into()
        }
    };
    container(legend)
        .center_x(Length::Fill)
        .center_y(ui.px(if ui.is_narrow() || ui.is_cramped() { 40.0 } else { 26.0 }))
        .into()
}
