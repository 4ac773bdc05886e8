//! `iced-snake backup` and `iced-snake restore`

use super::input::{refuse, warn};
use super::output::Failure;
use crate::disk::Files;
use crate::store::backup::Backup;
use crate::store::{self, Home};
use std::path::Path;

pub(super) fn save(file: &Path) -> Result<(), Failure> {
    let (backup, left_out) = Backup::of(&home()?).map_err(|error| failure(&[error]))?;
    backup.write(&Files, file).map_err(|error| failure(&[error]))?;
    warn(&left_out)
}

pub(super) fn restore(file: &Path) -> Result<(), Failure> {
    let backup = Backup::read(&Files, file).map_err(refuse(file))?;
    let (warnings, errors): (Vec<_>, Vec<_>) =
        backup.merge_into(&home()?).into_iter().partition(store::Error::is_warning);

    warn(&warnings)?;
    if errors.is_empty() { Ok(()) } else { Err(failure(&errors)) }
}

fn home() -> Result<Home, Failure> {
    Home::find().ok_or_else(|| failure(&[store::Error::NoHome]))
}

fn failure(errors: &[store::Error]) -> Failure {
    Failure::Failed(errors.iter().map(ToString::to_string).collect::<Vec<_>>().join("\nerror: "))
}
