//! Carrying out what the screens ask for, and taking in what the disk replies.

use super::disk::{self, Reply};
use super::screen::{
    Action, Form, Keys, Menu, Page, Play, Recording, Saves, Screen, Tables, Watch,
};
use super::{App, Message};
use crate::replay::{Reel, Run};
use crate::setup::{Plan, Seeding, Setup};
use crate::sound::Sound;
use crate::store::settings::Settings;
use crate::store::state::Choice;
use crate::store::{self, Store, levels};
use iced::{Task, window};
use std::path::PathBuf;

impl App {
    pub(super) fn perform_all(
        &mut self,
        actions: impl IntoIterator<Item = Action>,
    ) -> Task<Message> {
        Task::batch(actions.into_iter().map(|action| self.perform(action)).collect::<Vec<_>>())
    }

    pub(super) fn perform(&mut self, action: Action) -> Task<Message> {
        match action {
            Action::Open(page) => return self.open(page),
            Action::Back => {
                self.screens.pop();
                self.notices.clear();
            }
            Action::Choose(choice) => return self.choose(choice),
            Action::Demonstrate => {
                let plan = Some(self.play.plan().clone()).filter(|plan| !plan.rules().is_match());
                let task = self.put_on_board(Play::new(
                    Run::fresh(plan.unwrap_or_default()),
                    &self.profile.scores,
                ));
                let actions = self.play.demonstrate();
                return Task::batch([task, self.perform_all(actions)]);
            }
            Action::Again => {
                // The speed may have been changed since the last game.
                let mode = self.choice.filter(|choice| matches!(choice, Choice::Mode(_)));
                let plan = mode.and_then(|mode| self.profile.setup(mode).validate().ok());
                let actions = self.play.again(plan, &self.profile.scores);
                return Task::batch([self.perform_all(actions), self.summon_daily_ghost()]);
            }
            Action::Begin => self.notices.clear(),
            Action::Sound(sound) => self.sound(sound),
            Action::Configure(settings) => return self.configure(*settings),
            Action::Remember(state) => {
                self.profile.state = *state;
                return self.write_state();
            }
            Action::ToggleFullScreen => {
                let state = &mut self.profile.state;
                state.fullscreen = !state.fullscreen;
                let mode = if state.fullscreen {
                    window::Mode::Fullscreen
                } else {
                    window::Mode::Windowed
                };
                return Task::batch([
                    window::latest().and_then(move |id| window::set_mode(id, mode)),
                    self.write_state(),
                ]);
            }
            Action::Record(change) => {
                self.profile.scores.apply(&change);
                self.scores_in_flight += 1;
                return self.disk.ask(move |store| Reply::Recorded(store.record([*change])));
            }
            Action::Save(save) => return self.disk.tell(move |store| store.save(&save)),
            Action::Spend(id) => return self.disk.tell(move |store| store.spend(id)),
            Action::Keep(replay) => return self.disk.tell(move |store| store.keep_replay(&replay)),
            Action::Watch(recording) => return self.load(recording, Reply::Watch),
            Action::Race(recording) => return self.load(recording, Reply::Race),
            Action::Resume(path) => {
                return self.disk.ask(move |store| match store.resume(&path) {
                    Some(restored) => Reply::Resumed(Box::new(restored)),
                    None => Reply::Saves(store.saved_runs()),
                });
            }
            Action::Discard(path) => {
                return self.disk.ask(move |store| {
                    store.discard(&path);
                    Reply::Saves(store.saved_runs())
                });
            }
            Action::Quit if self.is_quitting => {}
            Action::Quit => {
                self.is_quitting = true;
                let actions = self.play.pause();
                return Task::batch([
                    self.perform_all(actions),
                    self.write_state(),
                    self.disk.flush(),
                ]);
            }
        }

        Task::none()
    }

    pub(super) fn receive(&mut self, reply: Reply) -> Task<Message> {
        match reply {
            Reply::Done => {}
            Reply::Recorded(scores) => {
                self.scores_in_flight -= 1;

                // An earlier reply would lack the changes made since.
                if let Some(scores) = scores.filter(|_| self.scores_in_flight == 0) {
                    self.profile.scores = scores;
                    self.play.measure_against(&self.profile.scores);
                }
            }
            Reply::Mazes(mazes) => {
                if let Some(Screen::Form(form)) = self.screens.last_mut() {
                    form.offer(mazes);
                }
            }
            Reply::Saves(saves) => {
                self.screens.iter_mut().for_each(|screen| screen.offer_saves(&saves))
            }
            Reply::Resumed(restored) => {
                // The store has moved its claim to the new run already.
                self.play = Play::resumed(*restored, &self.profile.scores);
                self.choice = None;
                self.screens.clear();
            }
            Reply::Maze(maze) => {
                let custom = &mut self.profile.state.custom;
                (custom.maze, custom.size) = (Some(maze), None);
                return self.choose(Choice::Custom);
            }
            Reply::Watch(reel) => {
                self.screens.retain(|screen| !matches!(screen, Screen::Watch(_)));
                return self.cover(Screen::Watch(Box::new(Watch::new(reel))));
            }
            Reply::Race(reel) if reel.plan().rules().is_match() => {
                self.notices.extend(["Only a run of one snake can be raced.".to_owned()]);
            }
            Reply::Race(reel) => {
                let seeding = match reel.replay().setup.seeding {
                    Seeding::Random => Seeding::Chosen(reel.replay().seed),
                    known => known,
                };

                let mut play =
                    Play::new(Run::fresh(reel.plan().reseeded(seeding)), &self.profile.scores);
                play.race(&reel);
                return self.put_on_board(play);
            }
            Reply::Ghost(reel) => self.play.race(&reel),
            Reply::Refused(causes) => self.notices.extend(causes),
            Reply::Flushed => return iced::exit(),
        }

        Task::none()
    }

    pub(super) fn write_state(&mut self) -> Task<Message> {
        let new = self.profile.state.clone();
        let old = std::mem::replace(&mut self.written_state, new.clone());

        if old == new {
            Task::none()
        } else {
            self.disk.tell(move |store| store.remember(&old, &new))
        }
    }

    /// A daily is raced against its best run, if there is a replay of it.
    pub(super) fn summon_daily_ghost(&self) -> Task<Message> {
        let setup = self.play.plan().setup();
        let best =
            self.profile.scores.best(setup).filter(|_| matches!(setup.seeding, Seeding::Daily(_)));

        match (best, &self.home) {
            (Some(best), Some(home)) => {
                let path = home.replay(best.id, best.date);
                self.disk.ask(move |_| store::open_replay(&path).map_or(Reply::Done, Reply::Ghost))
            }
            _ => Task::none(),
        }
    }

    fn configure(&mut self, new: Settings) -> Task<Message> {
        let old = std::mem::replace(&mut self.profile.settings, new.clone());

        if let Some(choice) = self.choice.filter(|_| old.speed != new.speed && self.play.is_idle())
            && let (Choice::Mode(_), Ok(plan)) = (choice, self.profile.setup(choice).validate())
        {
            self.play = Play::new(Run::fresh(plan), &self.profile.scores);
        }
        if (old.volume, old.muted) != (new.volume, new.muted) {
            self.sound(Sound::Eat { streak: 0 });
        }

        self.disk.tell(move |store| store.change_settings(&old, &new))
    }

    fn sound(&mut self, sound: Sound) {
        let settings = &self.profile.settings;
        self.speaker.play(sound, if settings.muted { 0 } else { settings.volume });
    }

    fn open(&mut self, page: Page) -> Task<Message> {
        let (screen, task) = match page {
            Page::Menu => {
                let menu = Menu::new(self.play.is_unfinished(), self.profile.state.choice);
                (Screen::Menu(menu), self.disk.ask(|store| Reply::Saves(store.saved_runs())))
            }
            Page::Form(kind) => {
                let home = self.home.clone();
                let mazes = Task::future(async move {
                    let (mazes, errors) = levels::all(home.as_ref());
                    Message::Stored(
                        Reply::Mazes(mazes),
                        errors.iter().map(ToString::to_string).collect(),
                    )
                });
                (Screen::Form(Box::new(Form::new(kind, &self.profile))), mazes)
            }
            Page::Saves(saves) => (Screen::Saves(Saves::new(saves)), Task::none()),
            Page::Scores => {
                (Screen::Scores(Tables::new(&self.profile, self.play.plan().setup())), Task::none())
            }
            Page::Settings => (Screen::Settings(Box::default()), Task::none()),
            Page::Keys => (Screen::Keys(Keys::default()), Task::none()),
        };

        Task::batch([self.cover(screen), task])
    }

    fn cover(&mut self, screen: Screen) -> Task<Message> {
        self.screens.push(screen);
        let actions = self.play.pause();
        self.perform_all(actions)
    }

    fn choose(&mut self, choice: Choice) -> Task<Message> {
        let plan: Plan = match self.profile.setup(choice).validate() {
            Ok(plan) => plan,
            Err(error) => {
                self.notices.extend([format!("That game cannot be played: {error}.")]);
                return self.write_state();
            }
        };

        let task = self.put_on_board(Play::new(Run::fresh(plan), &self.profile.scores));
        self.choice = Some(choice);
        self.profile.state.choice = choice;
        Task::batch([task, self.write_state(), self.summon_daily_ghost()])
    }

    /// An unfinished run that is taken off the board stays saved.
    fn put_on_board(&mut self, play: Play) -> Task<Message> {
        let actions = std::mem::replace(&mut self.play, play).leave();
        self.screens.clear();
        self.choice = None;
        Task::batch([self.perform_all(actions), self.disk.tell(Store::release)])
    }

    fn load(&self, recording: Recording, reply: fn(Reel) -> Reply) -> Task<Message> {
        let home = self.home.clone();

        disk::aside(move || {
            let reel = match recording {
                Recording::Held(replay) => {
                    Reel::new(*replay).map_err(|error| format!("No replay: {error}."))
                }
                Recording::Stored(id, date) => match home
                    .map(|home| home.replay(id, date))
                    .filter(|it| it.exists())
                {
                    Some(path) => store::open_replay(&path).map_err(|trouble| trouble.to_string()),
                    None => Err("There is no replay of that run.".into()),
                },
            };

            reel.map(reply)
        })
    }
}

impl super::Profile {
    pub fn setup(&self, choice: Choice) -> Setup {
        self.state.setup(choice, self.settings.speed)
    }
}

/// A dropped file is a replay or a maze.
pub(super) fn open_dropped(path: PathBuf) -> Task<Message> {
    disk::aside(move || {
        let is_named_so = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("replay"));

        match store::open_replay(&path) {
            Ok(reel) => Ok(Reply::Watch(reel)),
            Err(trouble) if is_named_so => Err(trouble.to_string()),
            Err(_) => levels::read(&path).map(Reply::Maze).map_err(|error| error.to_string()),
        }
    })
}
