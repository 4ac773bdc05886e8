//! Every screen, in every language, in what a phone's browser leaves of its screen.

use super::survey::{self, Survey};
use super::*;
use crate::app::input::{Reach, Role};
use crate::app::language::testing::speak;
use crate::app::language::{self, t};
use crate::profile::{Change, Day, Settings};
use crate::setup::Medal;
use iced::advanced::widget::Tree;
use jiff::ToSpan;
use std::collections::BTreeSet;

pub const PHONES: [Size; 9] = [
    Size::new(320.0, 454.0),
    Size::new(360.0, 640.0),
    Size::new(375.0, 553.0),
    Size::new(390.0, 720.0),
    Size::new(568.0, 260.0),
    Size::new(640.0, 300.0),
    Size::new(667.0, 331.0),
    Size::new(740.0, 320.0),
    Size::new(844.0, 340.0),
];
const TABLET: Size = Size::new(820.0, 1100.0);

/// Every medal, a long streak, and long scores in several tables.
pub fn fill_profile(rig: &mut Rig) {
    journey::award(rig, &[0; 30]);
    for days in 0..113 {
        let date = (rig.app.today)() - days.days();
        rig.app
            .autosave
            .change_scores(Change::Daily(date, Day { medal: Medal::Gold, on_time: true }));
    }
    for (day, mode) in (1..).zip([Mode::Classic, Mode::Arcade, Mode::Chase].repeat(4)) {
        snapshots::add_score(rig, &Setup::of(mode), 12_340 + day, day.into());
    }
}

fn faults_of_buttons(survey: &Survey) -> Vec<String> {
    let mut faults = Vec::new();

    for (index, (bounds, place)) in survey.buttons.iter().enumerate() {
        let label = survey.texts.iter().find(|text| text.place.button == Some(index));
        let mut fault = |what: &str| {
            faults.push(format!("the button {:?} {what}", label.map(|it| &it.content)))
        };
        let is_under = |&(other, at): &(iced::Rectangle, survey::Place)| {
            at.layer == place.layer
                && place.button.is_none()
                && other.shrink(1.0).intersects(bounds)
        };

        if bounds.width.min(bounds.height) < 43.99 {
            fault(&format!("is small: {:.0?}", bounds.size()));
        } else if !bounds.is_within(&place.room.expand(1.0)) {
            fault("runs out of its panel or the window");
        } else if place.opening.is_some_and(|it| it.height < bounds.height.min(66.0)) {
            fault("scrolls in too small an area");
        } else if survey.buttons[..index].iter().any(is_under) {
            fault("lies on another");
        }
    }
    faults
}

/// The labels of the screen's keys that have buttons, here or behind More.
fn offered(rig: &Rig, pages: &[Survey]) -> BTreeSet<&'static str> {
    let texts = || pages.iter().flat_map(|it| &it.texts).filter(|it| it.place.button.is_some());
    let labels = rig
        .screen()
        .keys(rig.app.context())
        .into_hints()
        .into_iter()
        .filter(|it| it.reach == Reach::Any)
        .flat_map(|it| it.label);
    labels.filter(|label| texts().any(|text| text.content == *label)).collect()
}

fn faults(rig: &Rig, pages: &[Survey], on_tablet: &BTreeSet<&str>) -> BTreeSet<String> {
    let mut faults = BTreeSet::from_iter(
        pages.iter().flat_map(|it| [it.faults_of_texts(14.0), faults_of_buttons(it)].concat()),
    );
    faults
        .extend(on_tablet.difference(&offered(rig, pages)).map(|it| format!("{it:?} is missing")));

    let mut keys = rig.screen().keys(rig.app.context());
    let way_back = keys.take(Role::Back).and_then(|it| it.label).unwrap_or(t!("question-keep"));
    let is_way_back = |text: &survey::Text| {
        let is_seen = text.place.opening.is_none_or(|it| text.bounds.is_within(&it));
        text.content == way_back && text.place.button.is_some() && is_seen
    };
    faults.extend((!pages[0].texts.iter().any(is_way_back)).then(|| "there is no way back".into()));

    for text in &pages[0].texts {
        if ["Space", "Esc", "Tab"].contains(&&*text.content)
            || ["Ctrl+", "WASD"].iter().any(|it| text.content.contains(it))
                && !matches!(rig.screen(), Screen::Keys(_))
        {
            faults.insert(format!("{:?} speaks of keys", text.content));
        }
        // A card's words may scroll, but it has to open on what it is about.
        if text.place.opening.is_some_and(|it| it.height + 1.0 < text.place.room.height.min(30.0)) {
            faults.insert(format!("{:?} scrolls in too small an area", text.content));
        }
    }
    faults
}

/// The scenes are shared out between tests, which run side by side.
fn check_every_other_scene(first: usize) {
    let mut found = Vec::new();

    for (scene, mut rig) in languages::scenes().skip(first).step_by(2) {
        let (renderer, mut tree) = (rig.renderer(), Tree::empty());
        let has_board = rig.screen().layout(rig.app.context()).is_some();

        // A pad changes only the screens with a board.
        let cases = [(false, false), (false, true), (true, false), (true, true)];

        for (is_full, pad) in cases.into_iter().filter(|&(_, pad)| has_board || !pad) {
            if is_full && !pad {
                fill_profile(&mut rig);
            }
            rig.app.autosave.set_settings(Settings { pad, ..rig.settings().clone() });

            for language in language::all() {
                speak(language);
                rig.hold(TABLET);
                let on_tablet = offered(&rig, &survey::pages(&rig, &renderer, &mut tree));

                for size in PHONES {
                    rig.hold(size);
                    let place = format!(
                        "{scene}, {}x{}, {}, full: {is_full}, pad: {pad}",
                        size.width, size.height, language.tag
                    );
                    let faults =
                        faults(&rig, &survey::pages(&rig, &renderer, &mut tree), &on_tablet);
                    found.extend(faults.iter().map(|fault| format!("{place}: {fault}")));
                }
            }
        }
    }
    assert!(found.is_empty(), "{} faults:\n{}", found.len(), found.join("\n"));
}

#[test]
fn half_of_the_screens_fit_every_phone() {
    check_every_other_scene(0);
}

#[test]
fn the_other_half_fit_every_phone() {
    check_every_other_scene(1);
}

#[test]
fn a_window_that_is_too_small_for_its_buttons_is_found() {
    let mut rig = Rig::plain();
    rig.keys("Esc").click("Daily").click("Calendar").hold(Size::new(240.0, 400.0));

    let pages = survey::pages(&rig, &rig.renderer(), &mut Tree::empty());
    let faults = Vec::from_iter(faults(&rig, &pages, &["Quit"].into())).join("\n");
    assert!(faults.contains("is small") && faults.contains("\"Quit\" is missing"), "{faults}");
}

#[test]
fn the_pad_leaves_the_card_its_words() {
    let mut rig = Rig::with_files(&[("settings.toml", "pad = true")]);
    rig.keys("Esc").click("Chase").keys("Space");

    for size in PHONES {
        rig.hold(size);
        let survey = survey::of(&rig, &rig.renderer());
        let numbers = survey.texts.iter().find(|text| text.content == "123456789").unwrap();
        assert!(numbers.bounds.is_within(&numbers.place.opening.unwrap().expand(1.0)), "{size:?}");
    }
}
