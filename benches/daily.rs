//! How hard and how long the dailies are, over ten years or the number of days after `--`.

fn main() {
    let days = std::env::args().find_map(|arg| arg.parse().ok());
    iced_snake::bench::daily::run(days.unwrap_or(3652));
}
