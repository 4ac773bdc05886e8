//! Launch time as the player's files pile up.

use super::samples::median_and_range;
use super::{ONE_APPLE, launch, row};
use crate::tests::rig::Desktop;
use serde_json::{Value, json};
use std::fs;
use std::path::Path;

const TABLE_LENGTH: usize = 10;

#[derive(Clone, Copy)]
struct Hoard {
    tables: usize,
    replays: usize,
}

const HOARDS: [Hoard; 2] =
    [Hoard { tables: 20, replays: 250 }, Hoard { tables: 200, replays: 2500 }];

pub fn run() {
    let desktop = Desktop::start();
    let game = desktop.launch(ONE_APPLE);
    game.press("space");
    game.play_until("Game over");
    game.quit();

    let mut commands = HOARDS.map(|hoard| {
        let home = desktop.folder().join(hoard.tables.to_string());
        multiply(&desktop.home(), &home, hoard);

        let mut scores = desktop.game("scores --json");
        let printed = scores.env("ICED_SNAKE_HOME", &home).output().unwrap().stdout;
        let tables: Vec<Value> = serde_json::from_slice(&printed).expect("the game reads them");
        assert_eq!(tables.len(), hoard.tables);

        let mut game = desktop.game("");
        game.env("ICED_SNAKE_HOME", home);
        game
    });

    for (hoard, times) in HOARDS.iter().zip(launch::compare(&desktop, &mut commands)) {
        let label = format!("{} tables, {} replays", hoard.tables, hoard.replays);
        row(&label, median_and_range(&times));
    }
}

/// Fills `home` with copies of the one run in `original`, each under an id of its own.
fn multiply(original: &Path, home: &Path, hoard: Hoard) {
    let mut scores = read(&original.join("scores.json"));
    let mut ledger = read(&original.join("replays/ledger.json"));
    let (table, id) = (scores["tables"][0].clone(), |run: usize| format!("{run:016x}"));
    let entry = &table["entries"][0];
    let old_id = entry["id"].as_str().unwrap();

    scores["tables"] = (0..hoard.tables)
        .map(|index| {
            let mut table = table.clone();
            table["setup"]["seeding"]["chosen"] = index.into();
            table["entries"] = json!(vec![entry; TABLE_LENGTH]);

            for rank in 0..TABLE_LENGTH {
                table["entries"][rank]["id"] = id(index * TABLE_LENGTH + rank).into();
            }
            table
        })
        .collect();
    ledger["written"] = (0..hoard.replays).map(|run| json!([id(run), entry["date"]])).collect();

    fs::create_dir_all(home.join("replays")).unwrap();
    fs::write(home.join("scores.json"), scores.to_string()).unwrap();
    fs::write(home.join("replays/ledger.json"), ledger.to_string()).unwrap();

    let files = fs::read_dir(original.join("replays")).unwrap().flatten();
    let mut names = files.filter_map(|file| file.file_name().into_string().ok());
    let name = names.find(|name| name.contains(old_id)).expect("the run left a replay");
    let replay = fs::read_to_string(original.join("replays").join(&name)).unwrap();

    for id in (0..hoard.replays).map(id) {
        let path = home.join("replays").join(name.replace(old_id, &id));
        fs::write(path, replay.replace(old_id, &id)).unwrap();
    }
}

fn read(path: &Path) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}
