//! An X server, a window manager and a home folder that nothing else uses.

use super::{Process, Window, poll, wait_until};
use std::ffi::OsStr;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};
use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, GetPropertyReply};
use x11rb::rust_connection::RustConnection;

/// Where in the folder programs look for a sound server. None is there unless one is started.
pub const SOUND_SOCKET: &str = "sound";

pub const SCREEN: (u16, u16) = (1280, 1024);

/// The fields are dropped in this order: clients before their server.
pub struct Desktop {
    pub x: RustConnection,
    _manager: Process,
    _server: Process,
    display: String,
    folder: TempDir,
}

impl Desktop {
    pub fn start() -> Self {
        Self::with_screen(SCREEN)
    }

    pub fn with_screen(screen: (u16, u16)) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let (server, display) = start_server(None, screen);
        let (x, _) = x11rb::connect(Some(&display)).expect("the server takes connections");

        // Openbox announces itself before it is able to manage a window.
        let mut openbox = confined("openbox", folder.path(), &display);
        openbox.args(["--startup", "touch ready"]).stdout(Stdio::null()).stderr(Stdio::null());
        let manager = Process::spawn(&mut openbox);
        wait_until("openbox is ready", || folder.path().join("ready").exists());

        Self { x, _manager: manager, _server: server, display, folder }
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Where the game keeps its files.
    pub fn home(&self) -> PathBuf {
        self.folder().join("snake")
    }

    pub fn write_settings(&self, settings: &str) {
        fs::create_dir_all(self.home()).unwrap();
        fs::write(self.home().join("settings.toml"), settings).unwrap();
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        confined(program, self.folder(), &self.display)
    }

    /// Runs a program to its end, with arguments that spaces separate.
    #[track_caller]
    pub fn run(&self, program: &str, arguments: &str) {
        let status = self.command(program).args(arguments.split_whitespace()).status();
        assert!(status.is_ok_and(|it| it.success()), "`{program} {arguments}` failed");
    }

    pub fn game(&self, arguments: &str) -> Command {
        let mut command = self.command(env!("CARGO_BIN_EXE_iced-snake"));
        command.args(arguments.split_whitespace()).env("ICED_SNAKE_HOME", self.home());
        command
    }

    #[track_caller]
    pub fn launch(&self, arguments: &str) -> Window<'_> {
        self.open(&mut self.game(arguments))
    }

    /// Runs a program, and waits until its window is drawn and takes keys.
    #[track_caller]
    pub fn open(&self, command: &mut Command) -> Window<'_> {
        let process = Process::spawn(command);
        let id = poll(|| self.window_of(&process)).expect("a window opens");
        let window = Window::new(self, id, process);

        wait_until("the window is drawn", || window.picture().is_drawn());
        wait_until("the window has the focus", || window.has_focus());
        window
    }

    pub fn window_of(&self, process: &Process) -> Option<u32> {
        let windows = self.numbers(self.root(), "_NET_CLIENT_LIST");
        windows.into_iter().find(|&id| self.numbers(id, "_NET_WM_PID") == [process.id()])
    }

    pub fn root(&self) -> u32 {
        self.x.setup().roots[0].root
    }

    /// `None` if the window has closed.
    pub(super) fn property(&self, window: u32, name: &str) -> Option<GetPropertyReply> {
        let atom = self.x.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
        self.x.get_property(false, window, atom, AtomEnum::ANY, 0, 1024).unwrap().reply().ok()
    }

    pub(super) fn numbers(&self, window: u32, name: &str) -> Vec<u32> {
        let numbers = self.property(window, name).and_then(|it| Some(it.value32()?.collect()));
        numbers.unwrap_or_default()
    }
}

/// Starts Xvfb on display `number`, or on the first that is free, and returns its name.
pub fn start_server(number: Option<u32>, (width, height): (u16, u16)) -> (Process, String) {
    let (reader, writer) = io::pipe().unwrap();
    let server = Process::spawn(
        Command::new("Xvfb")
            .args(number.map(|number| format!(":{number}")))
            .args("-displayfd 1 -noreset -nolisten tcp -screen 0".split(' '))
            .arg(format!("{width}x{height}x24"))
            .stdout(writer)
            .stderr(Stdio::null()),
    );

    let mut number = String::new();
    BufReader::new(reader).read_line(&mut number).unwrap();
    assert!(!number.is_empty(), "Xvfb did not start");
    (server, format!(":{}", number.trim()))
}

/// A program that knows of no home, bus or sound server outside `folder`.
fn confined(program: impl AsRef<OsStr>, folder: &Path, display: &str) -> Command {
    let mut command = Command::new(program);
    command
        .current_dir(folder)
        .env_clear()
        .envs(env::var_os("PATH").map(|path| ("PATH", path)))
        .env("LANG", "C.UTF-8")
        .env("DISPLAY", display)
        .env("HOME", folder)
        .env("XDG_RUNTIME_DIR", folder)
        .env("PULSE_SERVER", format!("unix:{}", folder.join(SOUND_SOCKET).display()))
        .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
        .env("DBUS_SYSTEM_BUS_ADDRESS", "disabled:")
        .env("WINIT_X11_SCALE_FACTOR", "1")
        .stdin(Stdio::null());
    command
}
