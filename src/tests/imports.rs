//! Imports run down the layers, and never in a circle.

use std::fs;
use std::path::{Path, PathBuf};

/// From the top. A module may import only those after it.
const CRATE: &str = "bench cli page app platform sound store session profile course coach pilot code puzzle replay setup scripted game format disk text job base";
const APP: &str = "launch guard stack screen share autosave queue notice words window board widget art input theme language";
/// These spread the methods of one type over several files, which all name that type.
const ENGINE: [&str; 4] = ["game", "setup", "replay", "pilot"];

/// Every source file that is not test code, by its module's path, without its comments.
fn modules() -> Vec<(Vec<String>, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut folders, mut modules): (Vec<PathBuf>, _) = (vec![root.clone()], Vec::new());

    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let name = path.strip_prefix(&root).unwrap().with_extension("");
            let name: Vec<String> = name.iter().map(|it| it.to_string_lossy().into()).collect();

            if ["tests", "testing", "lib", "main"].contains(&&*name[name.len() - 1]) {
                continue;
            }
            if path.is_dir() {
                folders.push(path);
                continue;
            }

            // The base of `platform` is a layer of its own.
            let name = if name.starts_with(&["platform".into(), "base".into()]) {
                name[1..].to_vec()
            } else {
                name
            };
            let source = fs::read_to_string(&path).unwrap().replace("platform::base", "base");
            let code = source.split("mod tests {").next().unwrap();
            let code = code.split("mod testing {").next().unwrap();
            modules.push((name, code.lines().filter(|it| !it.trim().starts_with("//")).collect()));
        }
    }

    modules
}

/// The first name of each path that follows `prefix`, also inside braces.
fn names_after<'a>(prefix: &str, code: &'a str) -> Vec<&'a str> {
    let first_name = |path: &'a str| {
        path.trim().split(|it: char| !it.is_alphanumeric() && it != '_').next().unwrap()
    };

    let paths = code.split(prefix).skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(group) => group.split('}').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    paths.map(first_name).filter(|name| !name.is_empty()).collect()
}

fn assert_runs_down(layers: &str, from: &str, to: &str) {
    let depth = |name| layers.split(' ').position(|layer| layer == name);
    assert!(depth(from).is_some() && depth(from) <= depth(to), "`{from}` imports `{to}`");
}

#[test]
fn imports_run_down_the_layers() {
    for (name, code) in modules() {
        for target in names_after("crate::", &code) {
            assert_runs_down(CRATE, &name[0], target);
        }

        if let ["app", part, ..] = name.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            for target in names_after("crate::app::", &code) {
                assert_runs_down(APP, part, target);
            }
        }
    }
}

#[test]
fn above_the_engine_no_file_imports_more_of_its_parent_than_messages() {
    let modules = modules();

    for (name, code) in modules.iter().filter(|(name, _)| !ENGINE.contains(&&*name[0])) {
        let parent = &name[..name.len() - 1];

        for target in names_after("super::", code) {
            let sibling = [parent, &[target.into()]].concat();
            // A screen's messages stand on its first page, and its other files send them.
            let is_message = parent.starts_with(&["app".into(), "screen".into()])
                && ["Message", "Page"].contains(&target);
            assert!(
                is_message || modules.iter().any(|(it, _)| *it == sibling),
                "{name:?} imports `{target}`"
            );
        }
    }
}
