//! Editing the settings file, so that its comments and layout stay.

use super::syntax::{NONE, SYSTEM, VERSION, normalize, scalar, tidy};
use crate::profile::{Settings, Slot};
use crate::setup::Speed;
use toml_edit::{DocumentMut, Item, Table, TableLike, Value};

/// What a new file starts from.
pub(super) const TEMPLATE: &str = include_str!("../../../resources/settings.toml");

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("it has a mistake, and is left as it is until that is mended")]
    Broken,
    #[error("it is from a newer version of the game")]
    Newer,
}

pub fn edit(source: Option<&str>, old: &Settings, new: &Settings) -> Result<String, Refusal> {
    let source = source.unwrap_or(TEMPLATE);
    let line_end = ["\r\n", "\n", "\r"].into_iter().find(|&end| source.contains(end));
    let source = tidy(source);
    let mut document: DocumentMut = source.parse().map_err(|_| Refusal::Broken)?;

    let is_newer = |item| scalar(item).parse().is_ok_and(|it: i64| it > VERSION);
    if document.iter().any(|(key, item)| normalize(key) == "version" && is_newer(item)) {
        return Err(Refusal::Newer);
    }

    // The comments of a file with no keys would otherwise end up below the new ones.
    let mut preamble = String::new();
    if document.is_empty() {
        preamble = source.lines().map(|line| format!("{line}\n")).collect();
        document = DocumentMut::new();
    }

    for ((path, before), (_, after)) in values(old).into_iter().zip(values(new)) {
        // Beside a theme, a missing scenery would be read as none.
        let is_needed = path == ["scenery"] && old.theme != new.theme && new.scenery.is_some();

        if before.to_string() != after.to_string() || is_needed {
            set(document.as_table_mut(), &path, after)?;
        }
    }

    Ok(format!("{preamble}{document}").replace('\n', line_end.unwrap_or("\n")))
}

/// Every setting, with the path of keys that leads to it.
fn values(settings: &Settings) -> Vec<(Vec<String>, Value)> {
    // Taken apart, so that a new setting does not compile until it is written.
    let Settings {
        language,
        theme,
        colors,
        pattern,
        skin,
        scenery,
        volume,
        muted,
        speed,
        reduced_motion,
        zoom,
        frame_rate,
        grid,
        steering,
        pad,
        keys,
    } = settings.clone();

    let speed = match speed {
        Speed::Exact(step) => Value::from(step.0.cast_signed()),
        named => Value::from(named.to_string()),
    };

    let plain: [(&str, Value); _] = [
        ("language", language.map_or(SYSTEM.into(), |it| it.to_string().into())),
        ("theme", theme.to_string().into()),
        ("colours", i64::from(colors.number()).into()),
        ("pattern", pattern.to_string().into()),
        ("skin", skin.map_or(NONE.into(), |it| it.to_string().into())),
        ("scenery", scenery.map_or(NONE.into(), |it| it.to_string().into())),
        ("volume", i64::from(volume).into()),
        ("muted", muted.into()),
        ("speed", speed),
        ("reduced_motion", reduced_motion.map_or(SYSTEM.into(), Value::from)),
        ("zoom", i64::from(zoom.percent()).into()),
        ("frame_rate", i64::from(frame_rate).into()),
        ("grid", grid.into()),
        ("steering", steering.to_string().into()),
        ("pad", pad.into()),
    ];
    let bindings = Slot::all().map(|slot| {
        let [player, direction] = slot.path();
        (vec!["keys".into(), player, direction], keys.key(slot).to_string().into())
    });

    plain.into_iter().map(|(key, value)| (vec![key.into()], value)).chain(bindings).collect()
}

fn set(table: &mut dyn TableLike, path: &[String], mut value: Value) -> Result<(), Refusal> {
    let [name, rest @ ..] = path else { return Ok(()) };

    // Under the user's own spelling. Of two spellings, the later is the one that counts.
    let is_same = |key: &str| normalize(key) == normalize(name);
    let key = table
        .iter()
        .map(|(key, _)| key)
        .filter(|key| is_same(key))
        .last()
        .unwrap_or(name)
        .to_owned();

    if !rest.is_empty() {
        if !table.contains_key(&key) {
            let mut inner = Table::new();
            inner.set_implicit(true);
            table.insert(&key, Item::Table(inner));
        }

        let inner = table.get_mut(&key).and_then(Item::as_table_like_mut);
        return set(inner.ok_or(Refusal::Broken)?, rest, value);
    }

    match table.get_mut(&key) {
        None => drop(table.insert(&key, Item::Value(value))),
        Some(Item::Value(old)) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        Some(_) => return Err(Refusal::Broken),
    }

    Ok(())
}
