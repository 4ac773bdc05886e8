//! Every screen, in every language.

use super::snapshots::{SCENES, SMALL};
use super::survey::{self, Survey};
use super::touch::UPRIGHT;
use super::*;
use crate::app::art::lettering;
use crate::app::language::testing::{self, made_up, speak};
use crate::app::language::{self, Language};
use crate::app::notice::Notice;
use crate::app::widget::Device;
use iced::Rectangle;
use std::collections::BTreeSet;

/// The names of keys and files, and of what a player has named.
const IN_ANY_LANGUAGE: [&str; 6] = ["WASD", "IJKL", "scores.json", ".damaged", "Fork", "My puzzle"];
/// The size of a font, at a keyboard.
const LEGIBLE: f32 = 7.0;

fn english() -> &'static Language {
    &language::all()[0]
}

/// Each is reached in English. So what a screen has worded and kept shows up too.
pub fn scenes() -> impl Iterator<Item = (&'static str, Rig)> {
    SCENES.into_iter().map(|(name, scene, _)| {
        speak(english());
        (name, scene())
    })
}

/// The texts in the smallest window, and on a phone's screen with keys and by touch.
fn layouts(rig: &mut Rig) -> [(String, Survey); 3] {
    let renderer = rig.renderer();

    [(SMALL, Device::Keyboard), (UPRIGHT, Device::Keyboard), (UPRIGHT, Device::Touch)].map(
        |(size, device)| {
            rig.resize(size, 1.0);
            rig.send(Message::DeviceUsed(device));
            (format!("{}x{}, {device:?}", size.width, size.height), survey::of(rig, &renderer))
        },
    )
}

#[test]
fn nothing_is_cut_or_overlaps_in_any_language() {
    let mut found = Vec::new();

    for (scene, mut rig) in scenes() {
        for language in testing::each() {
            speak(language);

            for (layout, survey) in layouts(&mut rig) {
                let place = format!("{}, {scene}, {layout}", language.tag);
                found.extend(
                    survey.faults_of_texts(LEGIBLE).iter().map(|fault| format!("{place}: {fault}")),
                );
            }
        }
    }
    assert!(found.is_empty(), "{} faults:\n{}", found.len(), found.join("\n"));
}

#[test]
fn text_that_is_too_long_or_lies_on_other_text_is_found() {
    let mut rig = Rig::plain();
    rig.keys("Esc");
    speak(testing::language("de", format!("editor = {}", "Werkstatt".repeat(9))));

    let [(_, mut survey), ..] = layouts(&mut rig);
    assert!(
        matches!(&survey.faults_of_texts(LEGIBLE)[..], [only] if only.contains("Werkstatt\" is cut"))
    );

    let texts = &mut survey.texts;
    texts[1].bounds = Rectangle::new(texts[0].bounds.position(), texts[1].bounds.size());
    assert!(survey.faults_of_texts(LEGIBLE).iter().any(|it| it.contains("overlaps")));
}

#[test]
fn every_word_comes_from_a_message() {
    let mut found = BTreeSet::new();
    let is_english = |word: &str| word.len() > 1 && word.is_ascii();

    for (scene, mut rig) in scenes() {
        speak(made_up());
        let texts = layouts(&mut rig).into_iter().flat_map(|(_, survey)| survey.texts);

        for text in texts.map(|it| it.content).chain([crate::app::title(&rig.app)]) {
            let rest = IN_ANY_LANGUAGE.iter().fold(text.clone(), |it, name| it.replace(name, ""));
            if rest.split(|it: char| !it.is_alphabetic()).any(is_english) {
                found.insert(format!("{scene}: {text:?}"));
            }
        }
    }
    assert!(found.is_empty(), "{}", Vec::from_iter(found).join("\n"));
}

#[test]
fn the_display_face_has_every_letter_of_every_language() {
    for language in language::all() {
        speak(language);
        let letters: BTreeSet<_> =
            testing::source().chars().filter(|it| it.is_alphabetic()).collect();
        let lacking: String =
            letters.into_iter().filter(|it| !lettering::has(&it.to_string())).collect();
        assert_eq!(lacking, "", "{}", language.tag);
    }
}

#[test]
fn no_heading_falls_back_to_the_text_font_in_any_language() {
    for (scene, mut rig) in scenes() {
        let renderer = rig.renderer();
        rig.resize(SMALL, 1.0);

        let counts = Vec::from_iter(language::all().iter().map(|language| {
            speak(language);
            (
                language.tag,
                survey::of(&rig, &renderer).texts.iter().filter(|it| it.is_heading).count(),
            )
        }));
        assert!(counts.iter().all(|it| it.1 == counts[0].1), "{scene}: {counts:?}");
    }
}

#[test]
fn a_heading_with_a_letter_that_the_face_lacks_is_whole_in_the_text_font() {
    let mut rig = Rig::plain();
    rig.keys("Esc").click("Scores");

    for (heading, is_in_face) in [("Счёт", true), ("Βαθμοί", false)] {
        speak(testing::language("el", format!("scores = {heading}")));
        let [(_, survey), ..] = layouts(&mut rig);
        assert_eq!((&*survey.texts[0].content, survey.texts[0].is_heading), (heading, is_in_face));
        assert!(survey.faults_of_texts(LEGIBLE).is_empty());
    }
}

#[test]
fn a_notice_and_the_title_follow_a_change_of_language_at_once() {
    let mut rig = Rig::plain();
    rig.keys("Esc").click("Scores").send(Message::Perform(Action::notify(Notice::NoReplay)));

    speak(testing::language("de", "scores = Rekorde\nnotice-no-replay = Keine Aufzeichnung."));
    assert!(rig.shows("Keine Aufzeichnung."));
    assert_eq!(rig.title(), "Rekorde");
}

#[test]
fn the_setting_changes_the_language_at_once_and_is_kept() {
    let mut rig = Rig::plain();
    rig.keys("Esc").click("Settings").keys("Down Right Right");
    assert_eq!(rig.title(), "Optionen | Sprache: Deutsch");
    assert!(std::fs::read_to_string(rig.home().settings()).unwrap().contains("language = \"de\""));

    speak(english());
    assert!(rig.relaunch(Opening::AsLeft).shows("Spielen"));

    for (typed, tag) in [("pt_PT.UTF-8", "pt-BR"), ("DE-at", "de"), ("ja", "en"), ("System", "en")]
    {
        let rig = Rig::with_files(&[("settings.toml", &format!("language = '{typed}'"))]);
        assert!(language::current().tag == tag && !rig.app.notices.has_failure(), "{typed}");
    }
    assert!(Rig::with_files(&[("settings.toml", "language = 'German'")]).app.notices.has_failure());
}

#[test]
fn what_is_stored_does_not_change_with_the_language() {
    let stored = |tag: &str| {
        let mut rig = puzzles::drawn();
        language::choose(Some(tag));
        rig.keys("Ctrl+s");
        std::fs::read_to_string(rig.home().levels().join("my-puzzle.txt")).unwrap()
    };
    assert_eq!(stored("ru"), stored("en"));
}
