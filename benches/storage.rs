//! What replays and score tables cost, at their usual size and at ten times it.
//!
//! Name `seek`, `open`, `store` or `restore` after `--` to run only that part.

use iced_snake::bench::storage;

fn main() {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let parts: [(&str, fn()); 4] = [
        ("seek", storage::seek),
        ("open", storage::open),
        ("store", storage::store),
        ("restore", storage::restore),
    ];

    for (name, run) in parts {
        if wanted.is_empty() || wanted.iter().any(|arg| arg == name) {
            run();
        }
    }
}
