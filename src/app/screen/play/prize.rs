//! The end of a chapter, of the journey or of a long streak, and the skin that it has earned.

use super::Message;
use crate::app::art::{self, Fill, Shape, Symbol, center};
use crate::app::board::{self, Look, Scene};
use crate::app::input::{Key, Keymap, Role};
use crate::app::language::t;
use crate::app::screen::parts::map::{self, Map};
use crate::app::screen::route::{Route, RunAction};
use crate::app::theme::{Element, Ink};
use crate::app::widget::scroll::{FOCUSED, scroll};
use crate::app::widget::{Ui, hint, icon, lettering, page};
use crate::app::words::journey as words;
use crate::game::{Cell, Direction, Size};
use crate::profile::{Price, Profile, Settings, Skin};
use crate::setup::Chapter;
use iced::widget::{column, container, row};
use iced::{Center, Length};

pub fn keys(skin: Skin, settings: &Settings) -> Keymap<Message> {
    let keys = match skin.price() {
        Price::Chapter(chapter) if let Some(next) = chapter.last_stage().offset(1) => {
            Keymap::new().key(Role::Confirm, t!("next"), Message::PlayStage(next))
        }
        Price::Streak(_) => {
            Keymap::new().key(Role::Confirm, t!("copy"), Message::WithRun(RunAction::Post))
        }
        _ => Keymap::new().key(Role::Confirm, t!("map"), Message::Open(Route::Journey)),
    };

    if settings.skin == Some(skin) {
        keys.key(Key::Tab, t!("prize-take-off"), Message::Wear(None))
    } else {
        keys.key(Key::Tab, t!("prize-wear"), Message::Wear(Some(skin)))
    }
}

pub fn view<'a>(
    ui: Ui,
    skin: Skin,
    profile: &'a Profile,
    mut keys: Keymap<Message>,
) -> Element<'a, Message> {
    let (medals, fill) = (profile.scores.medals(), Fill::wearing(skin));

    let (heading, words) = words::prize(skin);

    let (picture, won): (Element<'a, Message>, Element<'a, Message>) = match skin.price() {
        Price::Streak(_) => {
            (board::view(ui, portrait(fill, Look::of(profile))), icon(ui, Symbol::Flame, 30.0))
        }
        Price::Chapter(chapter) if chapter != Chapter::Summit => {
            let look = Look { place: Some(chapter), ..Look::of(profile) };
            let won = chapter.stages().filter_map(|stage| medals.of_stage(stage));
            let won = row(won.map(|medal| icon(ui, Symbol::Medal(medal), 30.0)));
            let picture = board::view(ui, portrait(fill, look));
            (picture, won.into())
        }
        _ => (Map { medals, fill, choice: None }.view(ui).into(), map::tally(ui, medals)),
    };

    let next = keys.take(Role::Confirm).map(|next| hint::large(ui, next).width(ui.px(170.0)));
    let back = Keymap::new().with(keys.take(Role::Back));
    let wear = hint::each(ui, keys);
    let card = column![
        lettering(ui, words::new_skin(skin), 22.0).class(Ink::Gold),
        ui.text(words, 15.0).center().line_height(1.15),
        won,
        row(wear).push(next).spacing(ui.px(8.0)).align_y(Center).wrap().align_x(Center),
    ];
    let card = card.spacing(ui.px(6.0)).align_x(Center).width(Length::Fill);
    let (picture, gap) = (container(picture).height(Length::Fill), ui.px(10.0));

    let content: Element<'a, Message> = if ui.is_low() {
        let card = container(scroll(ui, FOCUSED, card)).width(ui.px(280.0)).center_y(Length::Fill);
        row![picture.width(Length::Fill), card].spacing(gap).into()
    } else {
        column![picture, card].spacing(gap).into()
    };
    page::view(ui, heading, content, back)
}

/// The snake, large, on its way to a meal.
fn portrait(fill: Fill, look: Look<'_>) -> Scene {
    use Direction::{Down, Right, Up};

    let ways = [Right, Up, Up, Right, Right, Down, Down, Right, Right, Up, Right];
    let mut line = vec![Cell::new(3, 0)];
    ways.into_iter().for_each(|way| line.push(line[line.len() - 1].toward(way)));

    let wall = |row, column, joins| Shape::Wall { joins }.on(Cell::new(row, column));
    let mut sprites = vec![
        wall(0, 6, [false, false, false, true]),
        wall(0, 7, [false, false, true, false]),
        wall(3, 2, [false; 4]),
        wall(4, 8, [false; 4]),
        Shape::Apple.on(Cell::new(2, 8)),
    ];
    sprites.extend(art::snake(fill, &Vec::from_iter(line.into_iter().map(center))));
    Scene::of_sprites(Size::new(9, 5), sprites).at(look.shown_place())
}
