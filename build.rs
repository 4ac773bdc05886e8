//! Puts the icon and the manifest into the programs of the Windows download.
//!
//! That takes a resource compiler, so every other build goes without.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");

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
