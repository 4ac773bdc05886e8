//! The other programs: the peer, and a sound server.

use super::row;
use crate::tests::rig::desktop::SOUND_SOCKET;
use crate::tests::rig::{Desktop, Process, wait_until};
use std::env;
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// GNOME Nibbles, with a session bus of its own.
pub struct Nibbles<'a> {
    desktop: &'a Desktop,
    program: PathBuf,
    address: String,
    _bus: Process,
}

impl<'a> Nibbles<'a> {
    pub fn find(desktop: &'a Desktop) -> Option<Self> {
        let (program, daemon) = (find("gnome-nibbles")?, find("dbus-daemon")?);
        let socket = desktop.folder().join("bus");
        let address = format!("unix:path={}", socket.display());

        let mut bus = desktop.command(daemon);
        bus.args(["--session", "--nofork", "--address", &address]);
        Some(Self { desktop, program, address, _bus: serve(bus, &socket) })
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.desktop.command(&self.program);
        command
            .args(arguments.split_whitespace())
            .arg("--mute")
            .env("DBUS_SESSION_BUS_ADDRESS", &self.address)
            // On a desktop these services are up already, so it is not charged for them.
            .env("GSETTINGS_BACKEND", "memory")
            .env("NO_AT_BRIDGE", "1")
            .env("GIO_USE_VFS", "local")
            .stderr(Stdio::null());
        command
    }
}

/// PulseAudio with a null sink, where the desktop's programs look for it.
pub fn sound_server(desktop: &Desktop) -> Option<Process> {
    let socket = desktop.folder().join(SOUND_SOCKET);
    let mut server = desktop.command(find("pulseaudio")?);
    server
        .args(["-n", "--exit-idle-time=-1", "--use-pid-file=no"])
        .args(["--realtime=no", "--high-priority=no", "--load=module-null-sink"])
        .arg(format!(
            "--load=module-native-protocol-unix auth-anonymous=1 socket={}",
            socket.display()
        ));

    Some(serve(server, &socket))
}

fn serve(mut command: Command, socket: &Path) -> Process {
    let server = Process::spawn(command.stderr(Stdio::null()));
    wait_until("the server listens", || UnixStream::connect(socket).is_ok());
    server
}

/// Says so if the program is absent. Debian leaves its games off root's path.
fn find(name: &str) -> Option<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = env::split_paths(&path).chain(["/usr/games".into()]);
    let program = folders.map(|folder| folder.join(name)).find(|program| program.is_file());

    if program.is_none() {
        row(name, "skipped: it is not installed");
    }
    program
}
