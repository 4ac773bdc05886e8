//! What there is to learn from a lost run: the move that lost it, the kind of mistake, and a way out.

mod mistake;
mod review;
mod rewind;
mod way_out;

#[cfg(any(test, feature = "bench"))]
pub mod testing;
#[cfg(test)]
mod tests;

pub use mistake::Mistake;
pub use review::{Error, Review, Verdict, review};
pub use way_out::WayOut;

use crate::replay::VerifiedReplay;

#[derive(Debug, Clone)]
pub struct Lesson {
    pub replay: VerifiedReplay,
    pub review: Review,
    pub mistake: Option<Mistake>,
    pub way_out: WayOut,
}

/// This is a [job](crate::job), so the window stays alive while it works.
pub async fn lesson(replay: VerifiedReplay) -> Result<Lesson, Error> {
    let review = review(&replay).await?;
    let way_out = WayOut::find(&replay, &review).await;
    Ok(Lesson { mistake: Mistake::of(&replay, &review), way_out, replay, review })
}
