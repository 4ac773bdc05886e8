//! The coach's figures in `docs/coach.md`.

fn main() {
    iced_snake::bench::coach::run();
}
