//! The search's figures in `docs/puzzles.md`.

fn main() {
    iced_snake::bench::puzzles::run();
}
