//! The whole application, driven through its real view with no window.

mod looks;
mod playing;
mod screens;

use super::*;
use crate::setup::{Seeding, Setup};
use crate::store::Store;
use iced::futures::StreamExt;
use iced::futures::executor::block_on;
use iced::keyboard::key::{Code, Named, Physical};
use iced::keyboard::{self, Key, Modifiers};
use iced::{Event, window};
use iced_test::Simulator;
use iced_test::runtime::{self, task};
use tempfile::TempDir;

/// An app with a folder of its own and a made-up clock.
struct Rig {
    app: App,
    folder: TempDir,
    now: Instant,
    size: Size,
    has_exited: bool,
}

impl Rig {
    fn open_in(folder: TempDir, opening: Opening) -> Self {
        let mut store = Store::new(Some(Home::at(folder.path())));
        let settings = store.settings();
        let (app, task) = App::new(store, settings, opening);

        let mut rig = Self {
            app,
            folder,
            now: Instant::now(),
            size: Size::new(600.0, 660.0),
            has_exited: false,
        };
        rig.run(task);
        rig
    }

    /// A plain launch, with these files in the folder.
    fn with_files(files: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, content) in files {
            crate::store::atomic::write(&folder.path().join(name), content).unwrap();
        }
        Self::open_in(folder, Opening::AsLeft)
    }

    fn plain() -> Self {
        Self::with_files(&[])
    }

    fn of(setup: Setup) -> Self {
        Self::open_in(tempfile::tempdir().unwrap(), Opening::Game(setup.validate().unwrap()))
    }

    /// A game that scores exactly once if it is left to run into the wall.
    fn one_apple() -> Setup {
        let scores_once = |setup: &Setup| {
            let mut game = setup.validate().unwrap().game(setup.seeding.draw());
            game.play("...");
            let early = game.world().solo().score();
            game.play(&".".repeat(9));
            (early, game.world().solo().score()) == (1, 1)
        };

        (0..)
            .map(|seed| Setup { seeding: Seeding::Chosen(seed), ..Setup::default() })
            .find(scores_once)
            .unwrap()
    }

    /// Closes the app without warning, as a kill does, and opens another on its folder.
    fn relaunch(mut self, opening: Opening) -> Self {
        self.has_exited = false;
        self.run(self.app.disk.tell(Store::release));
        Self::open_in(self.folder, opening)
    }

    fn home(&self) -> Home {
        Home::at(self.folder.path())
    }

    fn run(&mut self, task: Task<Message>) {
        let Some(mut stream) = task::into_stream(task) else { return };

        while !self.has_exited
            && let Some(action) = block_on(stream.next())
        {
            match action {
                runtime::Action::Output(message) => self.send(message),
                runtime::Action::Exit => self.has_exited = true,
                _ => {}
            }
        }
    }

    fn send(&mut self, message: Message) {
        let task = self.app.update(message);
        self.run(task);
    }

    fn view(&self) -> Simulator<'_, Message> {
        Simulator::with_size(iced::Settings::default(), self.size, self.app.view())
    }

    fn interact(&mut self, interact: impl FnOnce(&mut Simulator<'_, Message>)) {
        let mut view = self.view();
        interact(&mut view);

        for message in view.into_messages().collect::<Vec<_>>() {
            self.send(message);
        }
        self.wait(0);
    }

    fn event(&mut self, event: Event) {
        self.interact(|view| drop(view.simulate([event])));
    }

    /// Presses keys of a US keyboard, by name.
    fn keys(&mut self, names: &str) {
        self.interact(|view| drop(view.simulate(names.split(' ').map(us_key))));
    }

    fn click(&mut self, label: &str) {
        self.interact(|view| drop(view.click(label).expect(label)));
    }

    fn wait(&mut self, millis: u64) {
        for elapsed in [0].into_iter().chain(std::iter::repeat_n(5, millis as usize / 5)) {
            self.now += Duration::from_millis(elapsed);
            if self.app.wait().is_some() {
                self.send(Message::Tick(self.now));
            }
        }
    }

    fn shows(&self, words: &str) -> bool {
        self.view().find(words).is_ok()
    }

    /// The title, after the name of the program.
    fn title(&self) -> String {
        self.app.title().replace("Snake \u{2014} ", "").replace(" \u{2014} ", " | ")
    }

    /// The turns of the first snake, read from the save that a pause makes.
    fn turns(&mut self) -> String {
        self.send(Message::Unfocused);
        let save = std::fs::read_dir(self.home().saves()).unwrap().next().unwrap().unwrap();
        let save: serde_json::Value =
            serde_json::from_slice(&std::fs::read(save.path()).unwrap()).unwrap();
        save["run"]["turns"]["1"].as_str().unwrap_or_default().into()
    }
}

fn key(key: Key, code: Code, modifiers: Modifiers, repeat: bool) -> Event {
    Event::Keyboard(keyboard::Event::KeyPressed {
        modified_key: key.clone(),
        key,
        physical_key: Physical::Code(code),
        location: keyboard::Location::Standard,
        modifiers,
        text: None,
        repeat,
    })
}

fn letter(letter: &str, code: Code) -> Event {
    key(Key::Character(letter.into()), code, Modifiers::NONE, false)
}

fn us_key(name: &str) -> Event {
    let named = |named, code| key(Key::Named(named), code, Modifiers::NONE, false);

    match name {
        "Space" => named(Named::Space, Code::Space),
        "Esc" => named(Named::Escape, Code::Escape),
        "Tab" => named(Named::Tab, Code::Tab),
        "Up" => named(Named::ArrowUp, Code::ArrowUp),
        "Down" => named(Named::ArrowDown, Code::ArrowDown),
        "Left" => named(Named::ArrowLeft, Code::ArrowLeft),
        "Right" => named(Named::ArrowRight, Code::ArrowRight),
        "5" => letter(name, Code::Digit5),
        "g" => letter(name, Code::KeyG),
        "m" => letter(name, Code::KeyM),
        "p" => letter(name, Code::KeyP),
        "q" => letter(name, Code::KeyQ),
        "r" => letter(name, Code::KeyR),
        "t" => letter(name, Code::KeyT),
        "v" => letter(name, Code::KeyV),
        "w" => letter(name, Code::KeyW),
        "x" => letter(name, Code::KeyX),
        _ => panic!("no key is called {name}"),
    }
}
