//! Pictures of the real view, compared with those in `tests/snapshots`.
//!
//! After a deliberate change, delete the pictures that differ, run the tests
//! with `NEW_SNAPSHOTS=1`, and look at the new ones.

use super::*;
use crate::app::language::{self, testing::speak};
use crate::game;
use crate::profile::{Change, Day, Entry, Settings, State, ThemeName};
use crate::replay::Run;
use crate::setup::Medal;
use crate::setup::{Plan, StageNumber, Twist, levels};
use iced::advanced::renderer::Headless;
use iced::widget::Id;
use jiff::civil::date;
use std::path::Path;
use strum::VariantArray;

pub const SMALL: Size = Size::new(360.0, 400.0);
const USUAL: Size = Size::new(600.0, 660.0);

/// A name, how to get there, and the theme and size in which its picture is kept.
pub type Scene = (&'static str, fn() -> Rig, Option<(ThemeName, Size)>);

pub const SCENES: [Scene; 64] = [
    ("ready", || seeded(Setup::default()), Some((ThemeName::Night, USUAL))),
    ("chase", || seeded(Setup::of(Mode::Chase)), Some((ThemeName::Meadow, SMALL))),
    ("twists", twists, None),
    (
        "huge",
        || {
            seeded(Setup {
                size: Some(game::Size::new(100, 100)),
                twists: [Twist::Poison].into(),
                ..Setup::default()
            })
        },
        None,
    ),
    ("party", party, Some((ThemeName::Candy, SMALL))),
    ("party-lcd", party, Some((ThemeName::Lcd, SMALL))),
    ("round", || after(party(), "", 4000), None),
    ("paused", || after(after(twists(), "Space", 300), "p", 0), None),
    ("end", || finished(40), Some((ThemeName::Night, SMALL))),
    ("record", || finished(9), Some((ThemeName::Meadow, USUAL))),
    ("win", win, None),
    ("replay", || after(after(finished(40), "v", 0), "5", 0), None),
    ("menu", menu, Some((ThemeName::Night, USUAL))),
    (
        "custom",
        || after(menu(), "Left Up Space t Tab Down Right Right", 0),
        Some((ThemeName::Candy, USUAL)),
    ),
    ("gallery", || after(menu(), "Left Up Space", 5000), Some((ThemeName::Night, USUAL))),
    ("combining", || after(menu(), "Left Up Space t Right t", 5000), None),
    ("first", Rig::plain, None),
    ("sprint", || after(menu(), "Right Space", 0), None),
    ("sprint-form", || after(menu(), "Right Space Tab", 0), None),
    ("split", || super::sprint::second_try(10), None),
    ("splits", || after(after(super::sprint::second_try(25), "", 500), "+", 0), None),
    ("journey", journey, Some((ThemeName::Meadow, USUAL))),
    ("stage", || after(journey(), "Space", 0), None),
    ("medal", medal, Some((ThemeName::Night, USUAL))),
    ("chapter-end", || after(super::journey::finished(6), "", 300), None),
    ("prize", || after(super::journey::finished(12), "Space", 0), Some((ThemeName::Night, SMALL))),
    ("finale", || after(super::journey::finished(30), "Space", 0), None),
    ("calendar", calendar, Some((ThemeName::Candy, USUAL))),
    ("daily", || after(calendar(), "Space", 0), None),
    ("daily-done", finished_daily, None),
    ("daily-waiting", waiting_daily, None),
    ("puzzles", || solved(3), Some((ThemeName::Night, USUAL))),
    ("own-puzzles", || after(puzzles::drawn(), "Ctrl+s Esc", 4000), None),
    ("puzzle", || after(solved(6), "Space Left Tab", 200), Some((ThemeName::Meadow, SMALL))),
    ("stuck", || after(sharing::pasted(puzzles::FORK), "Right Right Up Tab", 600), None),
    ("solved", solved_last, None),
    ("puzzle-editor", puzzles::drawn, None),
    ("comeback", comeback, None),
    ("slower", || after(journey(), "Space -", 0), None),
    ("slower-daily", || after(calendar(), "Space - -", 0), None),
    ("try-slower", slower::stuck, None),
    ("habit", slower::with_a_habit, None),
    ("trapped", coach::trapped, None),
    ("coach", || after(coach::trapped(), "x v", 1500), Some((ThemeName::Night, USUAL))),
    ("lost-here", || after(after(coach::trapped(), "v", 0), "x", 0), None),
    ("editor", editor, Some((ThemeName::Night, USUAL))),
    ("challenge", || sharing::pasted(&sharing::copied(coach::trapped())), None),
    ("race", race, None),
    ("details", || after(finished(9), "+", 0), None),
    ("no-score", || after(after(seeded(Setup::default()), "Up", 3000), "+", 0), None),
    ("playing", || after(after(journey(), "Space", 0), "Space", 300), None),
    ("countdown", || after(seeded(State::default().party), "Space", 900), None),
    ("arcade", || seeded(Setup::of(Mode::Arcade)), None),
    ("pad", || after(Rig::with_files(&[("settings.toml", "pad = true")]), "Space", 300), None),
    ("notice", || Rig::with_files(&[("scores.json", "{")]), None),
    ("party-more", || after(menu(), "Left Space Up Space", 0), None),
    ("autopilot", || after(menu(), "Up Up Up Up Space", 3000), None),
    ("keys", || after(menu(), "Up Up Space Up Up Up Up Up Up Up Up Up Space", 0), None),
    ("saves", saves, None),
    ("opening", opening, None),
    ("party-form", || after(menu(), "Left Space", 0), None),
    ("scores", || after(menu(), "Up Up Up Space", 0), Some((ThemeName::Lcd, USUAL))),
    ("question", || after(menu(), "Up Up Up Space x", 0), None),
    ("settings", || after(menu(), "Up Up Space", 0), Some((ThemeName::Contrast, SMALL))),
];

fn after(mut rig: Rig, keys: &str, millis: u64) -> Rig {
    if !keys.is_empty() {
        rig.keys(keys);
    }
    rig.wait(millis);
    rig
}

fn seeded(setup: Setup) -> Rig {
    Rig::of(Setup { seeding: Seeding::Chosen(2), ..setup })
}

fn twists() -> Rig {
    let twists = [Twist::Portals, Twist::Poison, Twist::Monster].into();
    seeded(Setup { maze: levels::built_in().nth(4), twists, ..Setup::default() })
}

fn party() -> Rig {
    let twists = [Twist::Portals, Twist::Poison, Twist::Monster].into();
    after(seeded(Setup { players: 4, twists, ..Setup::default() }), "Space", 2400 + 200)
}

/// The day is the same in every time zone but the farthest.
pub fn add_score(rig: &mut Rig, setup: &Setup, score: u32, day: u64) {
    let date = format!("2027-01-{day:02}T11:30:00Z").parse().unwrap();
    let run = Run::new(Plan::default(), 1, day.into(), date);
    let entry = Entry { score, ms: game::Millis(1700 * u64::from(score)), ..Entry::of(&run) };

    rig.app.autosave.change_scores(Change::Attempt(setup.clone()));
    rig.app.autosave.change_scores(Change::Score(setup.clone(), entry));
    rig.settle();
}

/// After a run that scored 12 or so, against an earlier `best`.
pub fn finished(best: u32) -> Rig {
    let mut rig = seeded(Setup::default());
    let setup = rig.session().plan().setup().clone();
    add_score(&mut rig, &setup, best, 1);

    rig.keys("Space").eat(12);
    after(rig, "", 4000)
}

fn win() -> Rig {
    let mut rig = seeded(Setup { size: Some(game::Size::new(6, 6)), ..Setup::default() });
    rig.keys("Space").eat(33);
    after(rig, "", 900)
}

fn menu() -> Rig {
    let mut rig = Rig::plain();
    for (day, score) in (1..).zip([6, 11, 9, 19, 31, 22]) {
        add_score(&mut rig, &Setup::default(), score, day);
    }
    add_score(&mut rig, &Setup::of(Mode::Arcade), 218, 9);

    rig.app.today = || date(2027, 1, 1);
    rig.keys("Esc");
    rig
}

fn journey() -> Rig {
    let mut rig = menu();

    super::journey::award(&mut rig, &[0, 0, 3, 30, 0, 3, 3, 30, 0, 30, 3, 0, 30]);
    rig.click("Journey");
    rig
}

/// A few foods in.
fn on_stage(number: StageNumber) -> Rig {
    let mut rig = Rig::plain();
    let is_telling =
        |game: &game::Game| game.world().solo().eaten() >= 6 && game.events().is_empty();
    super::journey::take_up(&mut rig, number.stage(), is_telling);
    rig
}

/// The list, with the first puzzles solved.
fn solved(count: usize) -> Rig {
    let mut rig = Rig::plain();
    (0..count).for_each(|index| puzzles::solve(&mut rig, index));
    rig.perform(|_| vec![Action::Navigate(screen::Navigation::ToBoard)]);
    puzzles::list(rig)
}

fn solved_last() -> Rig {
    let mut rig = Rig::plain();
    puzzles::solve(&mut rig, 39);
    rig
}

/// The player has run into the edge.
pub fn comeback() -> Rig {
    let mut rig = after(seeded(State::default().party), "Space", 0);
    while rig.session().world().comeback(game::Seat::FIRST).is_none() {
        rig.wait(100);
    }
    after(rig, "", 700)
}

fn medal() -> Rig {
    let mut rig = super::journey::on_first_stage();
    super::journey::finish(&mut rig);
    after(rig, "", 3000)
}

fn calendar() -> Rig {
    let mut rig = Rig::plain();
    rig.app.today = || date(2027, 1, 20);

    for (day, foods) in [(4, 10), (5, 25), (11, 12), (16, 50), (17, 10), (18, 30), (19, 10)] {
        let change = Change::Daily(
            date(2027, 1, day),
            Day { medal: Medal::of_foods(foods).unwrap(), on_time: day != 11 },
        );
        rig.app.autosave.change_scores(change);
    }
    rig.keys("Esc").click("Daily").click("Calendar");
    rig
}

/// Finished, after a first try that was given up.
fn finished_daily() -> Rig {
    let mut rig = after(calendar(), "Space Space", 0);
    rig.eat_foods(4);
    daily::finish(rig.keys("r"));
    rig
}

fn waiting_daily() -> Rig {
    let mut rig = after(calendar(), "Esc Esc", 0);
    rig.click("Chase");
    rig
}

fn editor() -> Rig {
    let mut rig = editor::editor_of(Rig::plain());

    editor::drag(&mut rig, &[(0, 10), (6, 10)]);
    editor::drag(&mut rig, &[(8, 10), (14, 10)]);
    editor::drag(&mut rig, &[(0, 1), (3, 1)]);
    editor::drag(&mut rig, &[(11, 0), (11, 3), (14, 3)]);
    rig
}

fn saves() -> Rig {
    let mut rig = Rig::plain();
    rig.keys("Space").wait(1000).keys("p Esc").click("Arcade").keys("Esc").click("Saved runs");
    rig
}

fn opening() -> Rig {
    let mut rig = lost_run();
    rig.delay_replies();
    rig.keys("v").tell(screen::Message::Loading(screen::loading::Message::Progress(42)));
    rig
}

fn race() -> Rig {
    let setup = Setup { rivals: 3, ..State::default().party };
    after(seeded(setup), "Space", 2400 + 3000)
}

/// Whether it is as in `path`. iced_test makes a picture that is missing, at scale 2.
fn matches(rig: &mut Rig, theme: ThemeName, size: Size, path: &Path) -> bool {
    rig.app.autosave.set_settings(Settings { theme, ..rig.settings().clone() });
    rig.resize(size, 2.0);
    rig.view().snapshot(&crate::app::theme(&rig.app)).unwrap().matches_image(path).unwrap()
}

#[test]
#[cfg_attr(feature = "gpu", ignore = "the pictures are the software renderer's")]
#[cfg_attr(not(target_os = "linux"), ignore = "other systems have their own sines")]
fn the_screens_look_as_they_did() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/snapshots");
    let may_be_new = std::env::var_os("NEW_SNAPSHOTS").is_some();

    for (name, rig, kept) in SCENES {
        let Some((theme, size)) = kept else { continue };
        let is_there = folder.join(format!("{name}-tiny-skia.png")).exists();

        assert!(is_there || may_be_new, "there is no picture of {name}");
        assert!(matches(&mut rig(), theme, size, &folder.join(name)), "{name} looks different");
    }
}

/// `GALLERY=FOLDER cargo test gallery -- --ignored`, to look at. `SCENES`, `THEMES` and `WIDTHS` pick some,
/// `SPEAK` is a language's tag or `made-up`, `FULL` fills the profile and shows the pad, and
/// `GAMEPAD` shows a gamepad's hints.
#[test]
#[ignore = "makes pictures of every screen, in every theme and at many sizes"]
fn gallery() {
    let folder = std::env::var("GALLERY").expect("GALLERY names a folder");
    let is_picked = |variable, name: String| {
        std::env::var(variable).map_or(true, |it| it.split(' ').any(|it| it == name))
    };
    let tag = std::env::var("SPEAK").unwrap_or("en".into());
    let spoken = language::testing::each().find(|it| it.tag == tag).expect("SPEAK is a tag");
    let sizes = [&[SMALL, USUAL, Size::new(1920.0, 1080.0)][..], &phones::PHONES].concat();

    let scenes = SCENES.into_iter().filter(|it| is_picked("SCENES", it.0.into()));
    let stages = StageNumber::all().filter(|_| is_picked("SCENES", "stages".into()));
    let stages = stages.map(|it| (format!("stage-{:02}", u8::from(it)), on_stage(it)));
    let days = date(2027, 1, 4).series(jiff::Span::new().days(1)).take(35);
    let days = days.filter(|_| is_picked("SCENES", "dailies".into()));
    let days = days.map(|it| (format!("daily-{it}"), Rig::of(Setup::daily(it))));
    let scenes = scenes.map(|(name, rig, _)| {
        speak(&language::all()[0]);
        (name.to_owned(), rig())
    });

    for (name, mut rig) in scenes.chain(stages).chain(days) {
        if std::env::var_os("FULL").is_some() {
            phones::fill_profile(&mut rig);
            rig.app.autosave.set_settings(Settings { pad: true, ..rig.settings().clone() });
        }
        if std::env::var_os("GAMEPAD").is_some() {
            rig.send(Message::DeviceUsed(crate::app::widget::Device::Gamepad));
        }
        speak(spoken);

        for size in sizes.iter().copied().filter(|it| is_picked("WIDTHS", it.width.to_string())) {
            rig.resize(size, 1.0);
            if sizes[3..].contains(&size) {
                rig.hold(size);
            }

            for &theme in
                ThemeName::VARIANTS.iter().filter(|it| is_picked("THEMES", it.to_string()))
            {
                rig.app.autosave.set_settings(Settings { theme, ..rig.settings().clone() });
                let (width, height) = (size.width as u32, size.height as u32);
                let background = crate::app::theme(&rig.app).ui.background;
                let pixels = rig.draw().screenshot(Size::new(width, height), 1.0, background);

                // For cutting out the board.
                let board =
                    rig.view().find(Id::new("board")).map(|it| it.bounds()).unwrap_or_default();
                let board =
                    format!("{:.0}x{:.0}+{:.0}+{:.0}", board.width, board.height, board.x, board.y);

                let header = format!(
                    "P7\n# {board}\nWIDTH {width}\nHEIGHT {height}\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n"
                );
                let path = Path::new(&folder).join(format!("{width}x{height}-{theme}-{name}.pam"));
                std::fs::write(path, [header.into_bytes(), pixels].concat()).unwrap();
            }
        }
    }
}
