//! Pictures of the real view, compared with those in `tests/snapshots`.
//!
//! After a deliberate change, delete the pictures that differ, run the tests
//! with `NEW_SNAPSHOTS=1`, and look at the new ones.

use super::*;
use crate::profile::{Settings, ThemeName};
use crate::setup::{Mode, Twist};
use std::path::Path;

fn assert_looks_like(rig: &mut Rig, theme: ThemeName, name: &str) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/snapshots");

    // iced_test would make a missing picture, and pass.
    let is_there = folder.join(format!("{name}-tiny-skia.png")).exists();
    assert!(
        is_there || std::env::var_os("NEW_SNAPSHOTS").is_some(),
        "there is no picture of {name}"
    );

    drop(rig.model.apply(Settings { theme, ..rig.model.settings().clone() }));
    rig.model.window.density = 2.0;
    let snapshot = rig.view().snapshot(&rig.model.theme()).unwrap();
    assert!(snapshot.matches_image(folder.join(name)).unwrap(), "{name} looks different");
}

fn small(setup: Setup) -> Rig {
    let mut rig = Rig::of(Setup { seeding: Seeding::Chosen(2), ..setup });
    rig.size = Size::new(360.0, 400.0);
    rig
}

#[test]
#[cfg_attr(feature = "gpu", ignore = "the pictures are the software renderer's")]
fn the_screens_look_as_they_did() {
    let mut rig = Rig::of(Rig::one_apple());
    rig.size = Size::new(360.0, 400.0);
    rig.keys("Space");
    rig.wait(3000);
    assert_looks_like(&mut rig, ThemeName::Night, "end");

    rig.keys("Esc");
    rig.keys("Up Space");
    assert_looks_like(&mut rig, ThemeName::Contrast, "settings");

    assert_looks_like(&mut small(Setup::of(Mode::Chase)), ThemeName::Meadow, "chase");

    let twists = [Twist::Wrap, Twist::Portals, Twist::Poison, Twist::Monster].into();
    let mut party = small(Setup { players: 4, twists, ..Setup::default() });
    party.keys("Space");
    party.wait(2400 + 200);
    assert_looks_like(&mut party, ThemeName::Candy, "party");
    assert_looks_like(&mut party, ThemeName::Lcd, "party-lcd");
}
