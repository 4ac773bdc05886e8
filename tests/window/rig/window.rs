//! A program's window, as a player meets it.

use super::{Area, Desktop, Picture, Process, Redraws, Signal, poll, wait_until};
use std::time::{Duration, Instant};
use x11rb::protocol::xproto::ConnectionExt;

/// Longer than any effect, so that a starved process is not taken for one at rest.
const REST: Duration = Duration::from_millis(1600);

pub struct Window<'a> {
    desktop: &'a Desktop,
    pub id: u32,
    pub process: Process,
}

impl<'a> Window<'a> {
    pub(super) fn new(desktop: &'a Desktop, id: u32, process: Process) -> Self {
        Self { desktop, id, process }
    }

    /// Presses keys in a burst, by xdotool's names or by key code.
    pub fn press(&self, keys: &str) {
        self.desktop.run("xdotool", &format!("key --delay 0 {keys}"));
    }

    /// Presses keys while the program is stopped, so that no frame or stall comes
    /// between them. In a running game the stop may itself count as a stall.
    pub fn press_together(&self, keys: &str) {
        self.process.signal(Signal::Stop);
        self.press(keys);
        self.process.signal(Signal::Continue);
    }

    pub fn click_middle(&self) {
        let (width, height) = self.size();
        let (id, x, y) = (self.id, width / 2, height / 2);
        self.desktop.run("xdotool", &format!("mousemove --window {id} {x} {y} click 1"));
    }

    /// Changes the size, and waits until the program has painted all of it.
    pub fn resize(&self, size @ (width, height): (u16, u16)) {
        self.desktop.run("xdotool", &format!("windowmove {} 0 0", self.id));
        self.desktop.run("xdotool", &format!("windowsize {} {width} {height}", self.id));
        wait_until("the new size is painted", || self.size() == size && self.picture().is_filled());
    }

    pub fn title(&self) -> String {
        let name = self.desktop.property(self.id, "_NET_WM_NAME").expect("the window is open");
        String::from_utf8(name.value).unwrap()
    }

    pub fn size(&self) -> (u16, u16) {
        let geometry = self.desktop.x.get_geometry(self.id).unwrap().reply().unwrap();
        (geometry.width, geometry.height)
    }

    pub fn has_focus(&self) -> bool {
        self.desktop.numbers(self.desktop.root(), "_NET_ACTIVE_WINDOW") == [self.id]
    }

    pub fn picture(&self) -> Picture {
        let picture = poll(|| {
            let (width, height) = self.size();
            Picture::take(self.desktop, self.id, Area { x: 0, y: 0, width, height })
        });
        picture.expect("the window is on the screen")
    }

    pub fn redraws(&self) -> Redraws<'a> {
        Redraws::watch(self.desktop, self.id)
    }

    /// The picture, once it has stopped changing.
    #[track_caller]
    pub fn picture_at_rest(&self) -> Picture {
        let redraws = self.redraws();
        let (mut picture, mut since) = (self.picture(), Instant::now());

        wait_until("the picture is at rest", || {
            if redraws.take() > 0 && std::mem::replace(&mut picture, self.picture()) != picture {
                since = Instant::now();
            }
            since.elapsed() > REST
        });
        picture
    }

    /// Waits until the title contains `text`.
    #[track_caller]
    pub fn wait_for(&self, text: &str) {
        self.insist(text, |_| {});
    }

    /// Waits likewise, and resumes the game whenever a busy machine has stalled it.
    #[track_caller]
    pub fn play_until(&self, text: &str) {
        self.insist(text, |title| {
            if title.contains("Paused") {
                self.press("space");
            }
        });
    }

    /// Presses a key until it takes effect, since the end of a game locks the keys briefly.
    #[track_caller]
    pub fn press_until(&self, key: &str, text: &str) {
        self.insist(text, |_| self.press(key));
    }

    #[track_caller]
    pub fn start(&self) {
        self.press("space");
        self.play_until("Playing");
    }

    #[track_caller]
    pub fn quit(mut self) {
        self.press("ctrl+q");
        assert!(self.process.wait_for_exit().success());
    }

    #[track_caller]
    fn insist(&self, text: &str, meanwhile: impl Fn(&str)) {
        let seen = poll(|| {
            let title = self.title();
            if title.contains(text) {
                return Some(());
            }
            meanwhile(&title);
            None
        });

        assert!(seen.is_some(), "waited for {text:?}, but the title is {:?}", self.title());
    }
}
