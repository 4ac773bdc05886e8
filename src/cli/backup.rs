//! `iced-snake backup` and `iced-snake restore`

use super::input::refuse;
use super::output::Failure;
use crate::disk::Files;
use crate::store::backup::Backup;
use crate::store::{self, Home};
use std::io::{self, Write};
use std::path::Path;

pub(super) fn save(file: &Path) -> Result<(), Failure> {
    Backup::of(&home()?).and_then(|backup| backup.write(&Files, file)).map_err(|it| failure(&[it]))
}

pub(super) fn restore(file: &Path) -> Result<(), Failure> {
    let backup = Backup::read(&Files, file).map_err(refuse(file))?;
    let is_warning = |error: &store::Error| matches!(error, store::Error::SetAside { .. });
    let (warnings, errors): (Vec<_>, Vec<_>) =
        backup.merge_into(&home()?).into_iter().partition(is_warning);

    warnings.iter().try_for_each(|warning| writeln!(io::stderr(), "warning: {warning}"))?;
    if errors.is_empty() { Ok(()) } else { Err(failure(&errors)) }
}

fn home() -> Result<Home, Failure> {
    Home::find().ok_or_else(|| failure(&[store::Error::NoHome]))
}

fn failure(errors: &[store::Error]) -> Failure {
    Failure::Failed(errors.iter().map(ToString::to_string).collect::<Vec<_>>().join("\nerror: "))
}
