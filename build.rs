//! Makes Rust of the language files, and puts the icon and the manifest into the Windows download.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");

    #[cfg(feature = "gui")]
    languages::write()?;

    // This takes a resource compiler, so every other build goes without.
    #[cfg(feature = "windows-download")]
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        const ICON: &str = "resources/desktop/icon.ico";
        const MANIFEST: &str = "resources/packaging/windows.manifest";

        println!("cargo::rerun-if-changed={ICON}");
        println!("cargo::rerun-if-changed={MANIFEST}");

        winresource::WindowsResource::new()
            .set_icon(ICON)
            .set_manifest_file(MANIFEST)
            .set("ProductName", "Iced Snake")
            // The task manager and the taskbar show this as the program's name.
            .set("FileDescription", "Iced Snake")
            .compile()?;
    }

    Ok(())
}

/// What `src/app/language.rs` includes: each file without its comments, and the macro that holds
/// every use of a message to the English file.
#[cfg(feature = "gui")]
mod languages {
    use fluent_syntax::ast::{Entry, Resource};
    use fluent_syntax::{parser, serializer};
    use std::collections::BTreeSet;
    use std::error::Error;
    use std::path::Path;
    use std::{env, fs};

    const FOLDER: &str = "resources/languages";

    pub fn write() -> Result<(), Box<dyn Error>> {
        println!("cargo::rerun-if-changed={FOLDER}");

        let files =
            fs::read_dir(FOLDER)?.filter_map(|entry| entry.ok()?.file_name().into_string().ok());
        let mut tags: Vec<String> =
            files.filter_map(|file| Some(file.strip_suffix(".ftl")?.into())).collect();
        tags.sort_by_key(|tag| (tag != "en", tag.clone()));

        let (mut languages, mut checks) = (String::new(), String::new());

        for tag in &tags {
            let path = format!("{FOLDER}/{tag}.ftl");
            let source = fs::read_to_string(&path)?;
            let resource = parser::parse_runtime(&*source).map_err(|(_, errors)| {
                let line = source.bytes().take(errors[0].pos.start).filter(|&it| it == b'\n');
                format!("{path}, line {}: {}", line.count() + 1, errors[0])
            })?;

            let text = serializer::serialize(&resource);
            let name = text.lines().find_map(|line| line.strip_prefix("language-name = "));
            let name = name.ok_or(format!("{path} has no language-name"))?;
            languages += &format!("Language::new({tag:?}, {name:?}, {text:?}),\n");

            if tag == "en" {
                checks.extend(resource.body.into_iter().filter_map(check));
            }
        }

        let code = format!(
            r#"static LANGUAGES: [Language; {}] = [{languages}];
            macro_rules! check {{
                {checks}
                ($name:tt $($given:ident)*) => {{
                    compile_error!(concat!("{FOLDER}/en.ftl has no message ", $name));
                }};
            }}"#,
            tags.len()
        );
        Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("languages.rs"), code)?)
    }

    /// The arguments are a struct's fields, so the compiler names any that is missing or unknown.
    fn check(entry: Entry<&str>) -> Option<String> {
        let Entry::Message(message) = &entry else { return None };
        let name = message.id.name;

        let text = serializer::serialize(&Resource { body: vec![entry] });
        let ends_name = |it: char| !it.is_alphanumeric() && it != '_';
        let arguments: BTreeSet<_> =
            text.split('$').skip(1).filter_map(|rest| rest.split(ends_name).next()).collect();
        let fields: String = arguments.iter().map(|it| format!("{it}: (),")).collect();

        Some(format!(
            "({name:?} $($given:ident)*) => {{
                #[allow(dead_code)]
                struct Arguments {{ {fields} }}
                const _: Arguments = Arguments {{ $($given: ()),* }};
            }};\n"
        ))
    }
}
