//! Listens to the speaker through a server of the test's own, which plays into a null sink.

use std::fs::{self, File};
use std::io::Read;
use std::os::unix::net::{UnixListener, UnixStream};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::thread::{self, sleep};
use std::time::Duration;

use tempfile::tempdir;

use super::{Output, sockets};
use crate::platform::speaker::{Speaker, State};
use crate::sound::testing::{peak, strength};
use crate::sound::{Cue, RATE, Sound};

/// Sounds whose main notes are in no other sound of the pair.
const LOW: Sound = Sound::Eat { streak: 0 };
const HIGH: Sound = Sound::Eat { streak: 4 };
const LOW_PITCH: f32 = 523.25;
const HIGH_PITCH: f32 = 880.0;

fn socket(folder: &Path) -> PathBuf {
    folder.join("socket")
}

fn speaker(folder: &Path) -> Speaker {
    Speaker { state: State::Unused(Output::Private(socket(folder))) }
}

fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    for _ in 0..1_000 {
        if is_so() {
            return;
        }
        sleep(Duration::from_millis(20));
    }
    panic!("gave up waiting until {what}");
}

/// One of PulseAudio's programs, which knows of no home and no server outside `folder`.
fn program(name: &str, folder: &Path) -> Command {
    let mut command = Command::new(name);
    command
        .env_clear()
        .envs(std::env::var_os("PATH").map(|path| ("PATH", path)))
        .env("HOME", folder)
        .env("XDG_RUNTIME_DIR", folder)
        .env("PULSE_SERVER", format!("unix:{}", socket(folder).display()))
        .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
        .env("DBUS_SYSTEM_BUS_ADDRESS", "disabled:")
        .stderr(Stdio::null());
    command
}

/// A process that ends with the test.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// A server, and a recorder of all that it plays.
struct Studio<'a> {
    folder: &'a Path,
    _recorder: Process,
    server: Process,
}

impl<'a> Studio<'a> {
    fn open(folder: &'a Path) -> Self {
        let server = program("pulseaudio", folder)
            .args(["-n", "--exit-idle-time=-1", "--use-pid-file=no"])
            .args(["--realtime=no", "--high-priority=no", "--disable-shm"])
            // A recorder cannot take back what it has heard, so the sink must never rewrite it.
            .arg("--load=module-null-sink sink_name=studio rate=48000 channels=1 norewinds=1")
            .arg(format!(
                "--load=module-native-protocol-unix auth-anonymous=1 socket={}",
                socket(folder).display()
            ))
            .spawn();
        let server = Process(server.expect("pulseaudio is installed"));
        wait_until("the server listens", || UnixStream::connect(socket(folder)).is_ok());

        let recorder = program("parec", folder)
            .args(["--device=studio.monitor", "--format=float32le"])
            .args(["--rate=48000", "--channels=1", "--latency-msec=20"])
            .stdout(File::create(folder.join("tape")).unwrap())
            .spawn();
        let studio =
            Self { folder, _recorder: Process(recorder.expect("parec is installed")), server };
        wait_until("the tape runs", || !studio.tape().is_empty());
        studio
    }

    fn tape(&self) -> Vec<f32> {
        let bytes = fs::read(self.folder.join("tape")).unwrap();
        let (samples, _) = bytes.as_chunks();
        samples.iter().copied().map(f32::from_le_bytes).collect()
    }

    fn wait_for_sound(&self) {
        wait_until("something is heard", || peak(&self.tape()) > 0.01);
    }

    fn is_streaming(&self) -> bool {
        let mut pactl = program("pactl", self.folder);
        let list = pactl.args(["list", "short", "sink-inputs"]).output();
        let list = list.expect("pactl is installed");
        assert!(list.status.success());
        !list.stdout.is_empty()
    }

    /// The whole tape, once a sound has been heard and its stream has closed.
    fn listen(&self) -> Vec<f32> {
        self.wait_for_sound();
        wait_until("the stream closes", || !self.is_streaming());
        self.tape()
    }

    fn signal(&self, signal: &str) {
        let id = self.server.0.id().to_string();
        let status = Command::new("kill").args([signal, &id]).status();
        assert!(status.unwrap().success());
    }
}

/// Which of [`LOW`] and [`HIGH`] are on the tape.
fn notes_on(tape: &[f32]) -> [bool; 2] {
    // Short stretches, since a busy machine may leave gaps that would upset a long one.
    let stretches = || tape.chunks(RATE as usize / 50);
    [LOW_PITCH, HIGH_PITCH].map(|pitch| stretches().any(|part| strength(part, pitch) > 25.0))
}

#[test]
fn no_volume_starts_no_thread() {
    let folder = tempdir().unwrap();
    let mut speaker = speaker(folder.path());
    speaker.play(Sound::Win, 0);
    assert!(matches!(speaker.state, State::Unused(_)));
}

#[test]
fn a_missing_server_is_an_error_and_no_panic() {
    let folder = tempdir().unwrap();
    let (_queue, cues) = mpsc::channel();
    let output = Output::Private(socket(folder.path()));
    assert!(output.play(Cue::new(LOW, 100), &cues).is_err());
}

#[test]
fn a_server_that_never_answers_holds_nobody_up_and_is_given_up() {
    let folder = tempdir().unwrap();
    let listener = UnixListener::bind(socket(folder.path())).unwrap();
    let mut speaker = speaker(folder.path());
    let server = thread::spawn(move || listener.accept().unwrap());
    wait_until("the speaker connects", || {
        // Far more than the queue holds.
        (0..1_000).for_each(|_| speaker.play(LOW, 100));
        server.is_finished()
    });

    let (mut connection, _) = server.join().unwrap();
    let mut greeting = Vec::new();
    connection.read_to_end(&mut greeting).unwrap();
    assert!(!greeting.is_empty());
}

#[test]
#[ignore = "needs pulseaudio"]
fn a_sound_is_heard_at_its_pitch_and_then_the_stream_closes() {
    let folder = tempdir().unwrap();
    let studio = Studio::open(folder.path());
    let mut speaker = speaker(folder.path());
    speaker.play(LOW, 100);
    assert_eq!(notes_on(&studio.listen()), [true, false]);
}

#[test]
#[ignore = "needs pulseaudio"]
fn the_volume_is_heard() {
    let [full, half] = [100, 50].map(|percent| {
        let folder = tempdir().unwrap();
        let studio = Studio::open(folder.path());
        let mut speaker = speaker(folder.path());
        speaker.play(Sound::Record, percent);
        peak(&studio.listen())
    });
    assert!((3.5..4.5).contains(&(full / half)), "{full} and {half}");
}

#[test]
#[ignore = "needs pulseaudio"]
fn overlapping_sounds_are_heard_together() {
    let folder = tempdir().unwrap();
    let studio = Studio::open(folder.path());
    let mut speaker = speaker(folder.path());
    speaker.play(LOW, 100);
    speaker.play(HIGH, 100);
    let tape = studio.listen();
    let mut stretches = tape.chunks(RATE as usize / 50);
    assert!(stretches.any(|part| notes_on(part) == [true, true]));
}

#[test]
#[ignore = "needs pulseaudio"]
fn a_server_that_goes_away_and_comes_back_plays_only_what_is_new() {
    let folder = tempdir().unwrap();
    let studio = Studio::open(folder.path());
    let mut speaker = speaker(folder.path());
    speaker.play(Sound::Win, 100);
    studio.wait_for_sound();
    drop(studio);

    speaker.play(LOW, 100);
    sleep(Duration::from_millis(300));

    let studio = Studio::open(folder.path());
    speaker.play(HIGH, 100);
    assert_eq!(notes_on(&studio.listen()), [false, true]);
}

#[test]
#[ignore = "needs pulseaudio"]
fn a_server_that_hangs_and_recovers_plays_no_backlog() {
    let folder = tempdir().unwrap();
    let studio = Studio::open(folder.path());
    let mut speaker = speaker(folder.path());

    studio.signal("-STOP");
    for _ in 0..5 {
        speaker.play(LOW, 100);
    }
    sleep(Duration::from_millis(300));
    studio.signal("-CONT");

    speaker.play(HIGH, 100);
    assert_eq!(notes_on(&studio.listen()), [false, true]);
}

#[test]
fn the_environment_names_the_socket() {
    const DESKTOP: (&str, &str) = ("XDG_RUNTIME_DIR", "/run/user/7");
    const RUNTIME: (&str, &str) = ("PULSE_RUNTIME_PATH", "/own");

    #[track_caller]
    fn check(environment: &[(&str, &str)], expected: &[&str]) {
        let found = sockets(|name| Some(environment.iter().find(|it| it.0 == name)?.1.into()));
        assert_eq!(found, expected.iter().map(Path::new).collect::<Vec<_>>());
    }

    check(&[], &[]);
    check(&[DESKTOP], &["/run/user/7/pulse/native"]);
    check(&[DESKTOP, RUNTIME], &["/own/native"]);
    check(
        &[DESKTOP, ("PULSE_RUNTIME_PATH", ""), ("PULSE_SERVER", "")],
        &["/run/user/7/pulse/native"],
    );

    let server = |value| [DESKTOP, RUNTIME, ("PULSE_SERVER", value)];
    check(&server("unix:/a"), &["/a"]);
    check(&server("/a"), &["/a"]);
    check(&server("{0123}unix:/a tcp:localhost:4713 /b"), &["/a", "/b"]);
    check(&server("localhost"), &[]);
    check(&server("{unix:/a"), &[]);
}
