//! The figures of `docs/autopilot.md` that `iced-snake solve` does not print.
//!
//! Name `chase`, `ladder`, `times` or `twists` after `--` to run only that part.

use iced_snake::bench::pilot;

fn main() {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let parts: [(&str, fn()); 4] = [
        ("chase", pilot::chase),
        ("ladder", pilot::ladder),
        ("times", pilot::move_times),
        ("twists", pilot::twists),
    ];

    for (name, run) in parts {
        if wanted.is_empty() || wanted.iter().any(|arg| arg == name) {
            run();
        }
    }
}
