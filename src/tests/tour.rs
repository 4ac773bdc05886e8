//! The tour in `docs/architecture.md` quotes the real code.

use std::fs;
use std::path::Path;

#[test]
fn every_line_that_the_tour_quotes_is_in_the_file_that_it_names() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let tour = fs::read_to_string(root.join("docs/architecture.md")).unwrap();
    let quotes: Vec<&str> = tour.split("```rust").skip(1).collect();
    assert!(!quotes.is_empty());

    for quote in quotes {
        let mut lines = quote.split("```").next().unwrap().trim().lines().map(str::trim);
        let file = lines.next().unwrap().strip_prefix("// ").expect("a quote names its file");
        let source = fs::read_to_string(root.join(file)).unwrap();
        let mut source = source.lines().map(str::trim);

        for line in lines.filter(|&line| line != "// ...") {
            assert!(source.any(|it| it == line), "{file} has no `{line}` there");
        }
    }
}
