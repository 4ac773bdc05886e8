use super::write::TEMPLATE;
use super::*;
use crate::game::{Direction, Millis, Seat};
use crate::profile::{Conflict, KeyCode, Skin, Slot, Steering, ThemeName};
use crate::setup::{Chapter, Speed};

const UP: Slot = Slot { seat: Seat::FIRST, direction: Direction::Up };

fn lcd() -> Settings {
    Settings { theme: ThemeName::Lcd, scenery: None, ..Settings::default() }
}

fn key(name: &str) -> KeyCode {
    KeyCode::named(name).unwrap()
}

#[test]
fn the_template_and_an_empty_file_give_the_defaults() {
    assert_eq!(parse(TEMPLATE), Default::default());
    assert_eq!(parse(""), Default::default());
}

#[test]
fn settings_read_alike_however_they_are_typed() {
    let expected = Settings { volume: 80, reduced_motion: Some(true), ..lcd() };

    for source in [
        "theme = \"lcd\"\nvolume = 80\nreduced_motion = true",
        "\r\n\r\nTHEME='LCD'\r\nVolume = \"80%\"\r\nreduced-motion = \"On\"\r\n",
        "theme = \" lcd \"\rvolume = 80.0\r\"Reduced Motion\" = 1",
    ] {
        assert_eq!(parse(source), (expected.clone(), vec![]), "{source:?}");
    }
}

#[test]
fn the_language_the_skin_and_the_scenery_read_alike_however_they_are_typed() {
    let (language, skin, scenery) = ("pt-BR".parse().ok(), Some(Skin::Coral), Some(Chapter::Haunt));
    let expected = Settings { language, skin, scenery, ..Settings::default() };

    for source in [
        "language = \"pt-BR\"\nskin = \"coral\"\nscenery = \"haunt\"",
        "Language =\u{a0}' pt_BR.UTF-8 ' # mine\rSKIN = 'CORAL'\rscenery = 'Haunt'",
    ] {
        assert_eq!(parse(source), (expected.clone(), vec![]), "{source:?}");
    }
}

#[test]
fn a_mistake_is_reported_with_its_line_and_the_rest_applies() {
    let second_up = Slot { seat: Seat::ALL[1], ..UP };

    for (line, mistake) in [
        ("colour = 3", Some(Mistake::NoSuchSetting)),
        ("volume = 101", Some(Mistake::NotIn(0..=100))),
        ("frame_rate = []", Some(Mistake::NotIn(30..=240))),
        ("speed = 5", Some(Mistake::NoSpeed)),
        ("steering = 'mouse'", Some(Mistake::NotOneOf(vec!["four-key".into(), "two-key".into()]))),
        ("language = 'Deutsch'", Some(Mistake::NoLanguage)),
        ("skin = 'coral.'", None),
        ("grid = maybe", None),
        ("muted = \"", None),
        ("version = 2", Some(Mistake::Newer)),
        ("keys.player5.up = 'T'", Some(Mistake::NoSuchSlot)),
        ("keys.player1.up = 'Banana'", Some(Mistake::NoSuchKey("Banana".into()))),
        ("keys.player1.up = 'w'", Some(Mistake::Conflict(Conflict::Taken(key("W"), second_up)))),
        ("keys.player1.up = 'P'", Some(Mistake::Conflict(Conflict::Reserved(key("P"))))),
    ] {
        let (settings, problems) = parse(&format!("# mine\n\n{line}\ntheme = \"lcd\"\n"));
        let is_named = |it: &Problem| mistake.as_ref().is_none_or(|wanted| it.mistake == *wanted);

        assert_eq!(settings, lcd(), "{line}");
        assert!(matches!(&problems[..], [it] if it.line == 3 && is_named(it)), "{problems:?}");
    }
}

#[test]
fn two_keys_may_swap_places() {
    let (settings, problems) =
        parse("[keys.player1]\nup = \"KeyW\"\n[keys.player2]\nup = \"ArrowUp\"");
    assert_eq!((settings.keys.key(UP), problems), (key("w"), vec![]));
}

#[test]
fn saving_keeps_comments_spelling_and_line_ends() {
    let source = "# mine\r\nTheme   = 'candy' # pink!\r\nunknown = 1\r\n";
    let edited = edit(Some(source), &parse(source).0, &lcd()).unwrap();
    assert_eq!(edited, "# mine\r\nTheme   = \"lcd\" # pink!\r\nunknown = 1\r\n");

    let edited = edit(Some("# only a comment"), &Settings::default(), &lcd()).unwrap();
    assert_eq!(edited, "# only a comment\ntheme = \"lcd\"\nscenery = \"none\"\n");
}

#[test]
fn whatever_is_read_without_complaint_can_be_saved() {
    let new = Settings { frame_rate: 30, ..Settings::default() };

    for (source, expected) in [
        ("# mine\rframe_rate = 90\r", "# mine\rframe_rate = 30\r"),
        ("# mine\rframe_rate = 90\n", "# mine\nframe_rate = 30\n"),
        ("frame_rate\u{a0}=\u{a0}90\n", "frame_rate = 30\n"),
        ("frameRate = 90\n", "frameRate = 30\n"),
    ] {
        let (old, problems) = parse(source);
        assert_eq!((old.frame_rate, problems), (90, vec![]));
        assert_eq!(edit(Some(source), &old, &new).unwrap(), expected);
        assert_eq!(parse(expected).0, new);
    }
}

#[test]
fn every_setting_survives_saving() {
    let mut all = Settings {
        colors: Seat::ALL[2],
        pattern: crate::profile::Pattern::Bands,
        volume: 5,
        muted: true,
        speed: Speed::Exact(Millis(77)),
        reduced_motion: Some(true),
        frame_rate: 240,
        grid: false,
        steering: Steering::TwoKey,
        pad: true,
        ..lcd()
    };
    all.keys.bind(UP, key("T")).unwrap();

    for source in [None, Some(""), Some("keys = {}"), Some("[keys.Player_1]\ndown = 'Down'")] {
        let edited = edit(source, &Settings::default(), &all).unwrap();
        assert_eq!(parse(&edited), (all.clone(), vec![]), "{edited}");
    }
}

#[test]
fn a_broken_or_newer_file_is_never_rewritten() {
    let save = |source| edit(Some(source), &Settings::default(), &lcd());

    assert_eq!(save("volume = = 3"), Err(Refusal::Broken));
    assert_eq!(save("[theme]\nmine = 1"), Err(Refusal::Broken));
    assert_eq!(save("version = 2"), Err(Refusal::Newer));
}

#[test]
fn a_setting_that_is_appended_below_the_keys_is_told_where_it_belongs() {
    for above in [TEMPLATE, "[keys.player1]\nup = 'T'\n"] {
        let (_, problems) = parse(&format!("{above}Theme = 'lcd'"));
        let (key, mistake) = (Some("Theme".into()), Mistake::Misplaced);
        assert_eq!(problems, [Problem { line: above.lines().count() + 1, key, mistake }]);
    }
}
