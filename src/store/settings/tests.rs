use super::write::TEMPLATE;
use super::*;
use crate::game::{Direction, Millis, Seat};
use crate::profile::{KeyCode, Slot, Steering, ThemeName};
use crate::setup::Speed;

const UP: Slot = Slot { seat: Seat::FIRST, direction: Direction::Up };

fn lcd() -> Settings {
    Settings { theme: ThemeName::Lcd, ..Settings::default() }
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
    let expected = Settings { volume: 80, reduced_motion: true, ..lcd() };

    for source in [
        "theme = \"lcd\"\nvolume = 80\nreduced_motion = true",
        "\r\n\r\nTHEME='LCD'\r\nVolume = \"80%\"\r\nreduced-motion = \"On\"\r\n",
        "theme = \" lcd \"\rvolume = 80.0\r\"Reduced Motion\" = 1",
    ] {
        assert_eq!(parse(source), (expected.clone(), vec![]), "{source:?}");
    }
}

#[test]
fn a_mistake_is_reported_with_its_line_and_the_rest_applies() {
    for (mistake, cause) in [
        ("colour = 3", "colour: there is no such setting"),
        ("volume = 101", "volume: expected a whole number from 0 to 100"),
        ("frame_rate = []", "from 30 to 240"),
        ("speed = 5", "expected slow, normal, fast"),
        ("steering = \"mouse\"", "expected one of four-key, two-key"),
        ("grid = maybe", ""),
        ("muted = \"", ""),
        ("version = 2", "newer version"),
        ("keys.player5.up = \"T\"", "player1 to player4"),
        ("keys.player1.up = \"Banana\"", "no key called \"Banana\""),
        ("keys.player1.up = \"w\"", "W already steers player 2 up"),
        ("keys.player1.up = \"P\"", "P is one of the game's own keys"),
    ] {
        let (settings, problems) = parse(&format!("# mine\n\n{mistake}\ntheme = \"lcd\"\n"));

        assert_eq!(settings, lcd(), "{mistake}");
        assert!(
            matches!(&problems[..], [it] if it.line == 3 && it.cause.contains(cause)),
            "{problems:?}"
        );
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
    let edited = edit(Some(source), &Settings::default(), &lcd()).unwrap();
    assert_eq!(edited, "# mine\r\nTheme   = \"lcd\" # pink!\r\nunknown = 1\r\n");

    let edited = edit(Some("# only a comment"), &Settings::default(), &lcd()).unwrap();
    assert_eq!(edited, "# only a comment\ntheme = \"lcd\"\n");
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
        reduced_motion: true,
        frame_rate: 240,
        grid: false,
        steering: Steering::TwoKey,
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
        let cause = "Theme: move this line up, above [keys]".into();
        assert_eq!(problems, [Problem { line: above.lines().count() + 1, cause }]);
    }
}
