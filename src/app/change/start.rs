//! From what was read at launch to the first screen.

use crate::app::launch::{Launch, Opening};
use crate::app::loader::{Loader, Recording, Source};
use crate::app::model::{Model, Reply};
use crate::app::screen::{Play, Screen, Watch};
use crate::app::storage::Storage;
use crate::app::window::{self, Window};
use crate::platform::{self, Speaker};
use iced::Task;

impl Model {
    pub fn new(launch: Launch, speaker: Speaker) -> (Self, Task<Reply>) {
        let reports = Task::run(launch.disk.reports(), Reply::Written);
        let mut model = Self {
            play: Play::new(launch.session(), &launch.profile.scores),
            screens: Vec::new(),
            loader: Loader::new(launch.disk.clone(), launch.home),
            storage: Storage::new(launch.profile, launch.disk),
            notices: launch.notices,
            window: Window::default(),
            today: platform::today,
            speaker,
        };

        let opening = match (launch.opening, launch.save) {
            (Opening::Replay(replay), _) => {
                model.screens.push(Screen::Watch(Box::new(Watch::new(replay.clone()))));
                model.review(Recording::Verified(replay))
            }
            (Opening::LongReplay(replay, path), _) => {
                model.load_first(Source::Argument(replay, path))
            }
            (_, Some(save)) => model.load_first(Source::Save(save.file)),
            _ => Task::none(),
        };

        let tasks = Task::batch([
            reports,
            opening,
            model.load_best_ghost(),
            window::opened(&model.profile().state).map(Reply::Window),
        ]);
        (model, tasks)
    }
}
