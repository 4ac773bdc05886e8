use super::Failure;

#[derive(Debug, clap::Args)]
pub struct Args {}

pub(super) fn run(_: Args) -> Result<(), Failure> {
    Err(Failure::Usage("not available".into()))
}
