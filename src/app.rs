//! The iced application: its start, its messages, `update` and `view`.
//!
//! A key travels one way. The key map of the screen on top makes it that screen's
//! message. The screen's `update` answers with an action, and [`update`]
//! has the [`Model`] carry that out. `docs/architecture.md` follows one key all the way.

mod art;
mod board;
mod change;
mod disk;
mod input;
mod launch;
mod loader;
mod model;
mod notice;
mod screen;
mod share;
mod storage;
mod theme;
mod widget;
mod window;

#[cfg(test)]
mod tests;

pub use launch::{Error, Launch, Opening};

use crate::platform::{self, Speaker, fonts, startup};
use crate::store::levels::Existing;
use iced::widget::{column, operation, responsive};
use iced::{Subscription, Task};
use input::{Key, KeyPress, Keymap};
use loader::{Loaded, Recording, Source};
use model::{Model, Reply};
use screen::{
    Screen, calendar, editor, form, journey, keys, menu, pasted, play, practice, saves, scores,
    settings, watch,
};
use std::path::PathBuf;
use std::time::Duration;
use theme::Element;
use widget::{Backdrop, Frames, Listener, Ui};

/// Opens the window, and returns when it has closed and everything is written.
pub fn run(launch: Launch) -> Result<(), Error> {
    let (disk, window) =
        (launch.disk.clone(), window::settings(&launch.profile.state, launch.board_size()));

    let application =
        iced::application(move || boot(launch.clone(), Speaker::system()), update, view)
            .title(Model::title)
            .theme(Model::theme)
            .subscription(subscription)
            .default_font(theme::FONT)
            .window(window);

    startup::catch_failure(|| application.run())?;
    disk.close().map_err(Error::Unsaved)
}

#[derive(Debug)]
enum Message {
    // From the window.
    KeyPressed(KeyPress),
    FocusLost,
    /// Its size, its scale or its state may be different.
    WindowChanged,
    FileDropped(PathBuf),

    // From the screens, each of which has its own.
    Play(play::Message),
    Menu(menu::Message),
    Journey(journey::Message),
    Calendar(calendar::Message),
    Form(form::Message),
    Editor(editor::Message),
    Pasted(pasted::Message),
    Saves(saves::Message),
    Scores(scores::Message),
    Settings(settings::Message),
    Keys(keys::Message),
    Watch(watch::Message),
    Practice(practice::Message),

    // On any screen.
    CancelLoading,
    DismissNotices,
    Paste,
    ToggleMute,
    ToggleFullScreen,
    Quit,

    // From tasks and subscriptions.
    FontsRead,
    NewDay,
    Reply(Reply),
}

fn boot(launch: Launch, speaker: Speaker) -> (Model, Task<Message>) {
    let (model, task) = Model::new(launch, speaker);
    (model, task.map(Message::Reply))
}

fn update(model: &mut Model, message: Message) -> Task<Message> {
    let (profile, top) = (model.storage.profile(), model.screens.last_mut());

    let task = match message {
        // A key is looked up here and not in `view`, which a burst of keys would outrun.
        Message::KeyPressed(press) => {
            model.learn_legend(press);
            let date = model.follow_date();

            match keymap(model).find(press, &model.settings().keys) {
                Some(message) => {
                    let date = date.map(Message::Reply);
                    return Task::batch([date, update(model, message), model.reveal_focus()]);
                }
                None => date,
            }
        }
        Message::FocusLost => model.lose_focus(),
        Message::WindowChanged => window::ask().map(Reply::Window),
        Message::FileDropped(path) => model.load(Source::Dropped(path)),

        Message::Play(message) => {
            let actions = model.play.update(message);

            Task::batch(actions.into_iter().map(|action| match action {
                play::Action::Record(transition) => model.record(transition),
                play::Action::Sound(sound) => model.sound([sound]),
                play::Action::PlayAgain => model.play_again(),
                play::Action::PlayStage(number) => model.play_stage(number),
                play::Action::ShowStage(number) => model.show_stage(number),
                play::Action::Rewind => model.rewind(),
                play::Action::WatchReplay => model.load(Source::Watch(model.recording())),
                play::Action::RaceGhost => model.load(Source::Race(model.recording())),
                play::Action::Copy => model.copy_run(model.recording()),
                play::Action::OpenMenu => model.open_menu(),
                play::Action::Open(page) => model.open_page(page),
                play::Action::ToggleMute => model.toggle_mute(),
                play::Action::ToggleFullScreen => window::toggle_full_screen(),
                play::Action::Quit => model.quit(),
            }))
        }
        Message::Menu(message) => {
            let Some(Screen::Menu(menu)) = top else { return Task::none() };

            match menu.update(message) {
                menu::Action::None => model.click(),
                menu::Action::Play(choice) => model.choose(choice),
                menu::Action::Demonstrate => model.demonstrate(),
                menu::Action::Open(page) => model.open_page(page),
                menu::Action::Paste => model.paste(),
                menu::Action::Close => model.close(),
                menu::Action::Quit => model.quit(),
            }
        }
        Message::Journey(message) => {
            let Some(Screen::Journey(journey)) = top else { return Task::none() };

            match journey.update(message) {
                journey::Action::None => model.click(),
                journey::Action::Play(number) => model.play_stage(number),
                journey::Action::Show(number) => model.show_stage(number),
                journey::Action::Close => model.close(),
            }
        }
        Message::Calendar(message) => {
            let Some(Screen::Calendar(calendar)) = top else { return Task::none() };

            match calendar.update(message) {
                calendar::Action::None => model.click(),
                calendar::Action::Play(date) => model.play_daily(date),
                calendar::Action::Close => model.close(),
            }
        }
        Message::Form(message) => {
            let Some(Screen::Form(form)) = top else { return Task::none() };

            match form.update(message) {
                form::Action::None => model.click(),
                form::Action::Remember(kind, setup) => model.remember_setup(kind, *setup),
                form::Action::Play(choice) => model.choose(choice),
                form::Action::Edit(maze) => model.edit(maze),
                form::Action::Copy(maze) => model.copy_maze(maze),
                form::Action::Close => model.close(),
            }
        }
        Message::Editor(message) => {
            let Some(Screen::Editor(editor)) = top else { return Task::none() };

            match editor.update(message) {
                editor::Action::None => Task::none(),
                editor::Action::Keep => model.keep_drawing(),
                editor::Action::FocusName => operation::focus(editor::NAME_FIELD),
                editor::Action::Try(maze, trial) => model.try_maze(maze, trial),
                editor::Action::Save(maze, existing) => model.save_maze(maze, existing),
                editor::Action::Copy(maze) => model.copy_maze(maze),
                editor::Action::Close => model.close(),
            }
        }
        Message::Pasted(message) => match message {
            pasted::Message::Race(replay) => model.race(&replay),
            pasted::Message::Watch(replay) => model.watch(replay),
            pasted::Message::Play(maze) => model.play_maze(maze),
            pasted::Message::Keep(maze) => model.save_maze(maze, Existing::Ask),
            pasted::Message::Edit(maze) => model.edit(Some(maze)),
            pasted::Message::Back => model.close(),
        },
        Message::Saves(message) => {
            let Some(Screen::Saves(saves)) = top else { return Task::none() };

            match saves.update(message) {
                saves::Action::None => model.click(),
                saves::Action::Resume(file) => model.load(Source::Save(file)),
                saves::Action::Discard(file) => model.discard_save(file),
                saves::Action::Close => model.close(),
            }
        }
        Message::Scores(message) => {
            let Some(Screen::Scores(scores)) = top else { return Task::none() };

            match scores.update(message, profile) {
                scores::Action::None => model.click(),
                scores::Action::Watch(entry) => model.load(Source::Watch(Recording::Of(entry))),
                scores::Action::Race(entry) => model.load(Source::Race(Recording::Of(entry))),
                scores::Action::Copy(entry) => model.copy_run(Recording::Of(entry)),
                scores::Action::Clear(setup) => model.clear_table(setup),
                scores::Action::Close => model.close(),
            }
        }
        Message::Settings(message) => {
            let Some(Screen::Settings(settings)) = top else { return Task::none() };

            match settings.update(message, profile) {
                settings::Action::None => model.click(),
                settings::Action::Apply(settings) => model.apply(*settings),
                settings::Action::ToggleFullScreen => window::toggle_full_screen(),
                settings::Action::OpenKeys => model.open(Screen::Keys(keys::Keys::default())),
                settings::Action::Close => model.close(),
            }
        }
        Message::Keys(message) => {
            let Some(Screen::Keys(keys)) = top else { return Task::none() };

            match keys.update(message, profile) {
                keys::Action::None => model.click(),
                keys::Action::Apply(settings) => model.apply(*settings),
                keys::Action::Close => model.close(),
            }
        }
        Message::Watch(message) => {
            let Some(Screen::Watch(watch)) = top else { return Task::none() };

            match watch.update(message) {
                watch::Action::None => Task::none(),
                watch::Action::Sound(sounds) => model.sound(sounds),
                watch::Action::Race(replay) => model.race(&replay),
                watch::Action::Practice(practice) => model.open(Screen::Practice(practice)),
                watch::Action::Copy(replay) => model.copy_run(Recording::Verified(replay)),
                watch::Action::Close => model.close(),
            }
        }
        Message::Practice(message) => {
            let Some(Screen::Practice(practice)) = top else { return Task::none() };

            match practice.update(message) {
                practice::Action::None => Task::none(),
                practice::Action::Sound(sounds) => model.sound(sounds),
                practice::Action::Close => model.close(),
            }
        }

        Message::CancelLoading => model.close(),
        Message::DismissNotices => model.dismiss_notices(),
        Message::Paste => model.paste(),
        Message::ToggleMute => model.toggle_mute(),
        Message::ToggleFullScreen => window::toggle_full_screen(),
        Message::Quit => model.quit(),

        // Any message has the view laid out again, which is all that the fonts need.
        Message::FontsRead => Task::none(),
        Message::NewDay => model.follow_date(),
        Message::Reply(Reply::Window(report)) => model.follow_window(report),
        Message::Reply(Reply::ReadyToExit) => model.exit(),
        Message::Reply(Reply::Written(report)) => model.take_report(report),
        Message::Reply(Reply::Saves(saves)) => model.set_saves(&saves),
        Message::Reply(Reply::Mazes(mazes, errors)) => model.set_mazes(mazes, errors),
        Message::Reply(Reply::Ghost(run, ghost)) => model.set_ghost(run, &ghost),
        Message::Reply(Reply::Lesson(lesson)) => model.offer_lesson(&lesson),
        Message::Reply(Reply::MazeSaved(maze, result)) => model.finish_saving(&maze, result),
        Message::Reply(Reply::SharedText(text)) => model.copy(text),
        Message::Reply(Reply::Clipboard(text)) => {
            model.load(Source::Pasted(text.unwrap_or_default()))
        }
        Message::Reply(Reply::Loaded(request, loaded)) => {
            // The player may have moved on since they asked.
            if !model.loader.is_waiting_for(request) {
                return Task::none();
            }

            match loaded {
                Loaded::Progress(percent) => model.show_progress(percent),
                Loaded::Watch(replay) => model.watch(replay),
                Loaded::Race(replay) => model.race(&replay),
                Loaded::Save(session, claim) => model.resume(*session, claim),
                Loaded::Maze(maze) => model.play_maze(maze),
                Loaded::Pasted(content) => model.show_pasted(content),
                Loaded::Failed(notice) => model.show_failure(notice),
                Loaded::BadArgument(error) => model.fail(error),
            }
        }
    };

    task.map(Message::Reply)
}

fn view(model: &Model) -> Element<'_, Message> {
    let content = responsive(|size| {
        let (ui, profile) = (Ui::new(size, model.window.density), model.storage.profile());

        let screen = match model.screens.last() {
            None => model.play.view(ui, profile).map(Message::Play),
            Some(Screen::Menu(menu)) => menu.view(ui, profile).map(Message::Menu),
            Some(Screen::Journey(journey)) => journey.view(ui, profile).map(Message::Journey),
            Some(Screen::Calendar(calendar)) => calendar.view(ui, profile).map(Message::Calendar),
            Some(Screen::Form(form)) => form.view(ui, profile).map(Message::Form),
            Some(Screen::Editor(editor)) => editor.view(ui, profile).map(Message::Editor),
            Some(Screen::Pasted(pasted)) => pasted.view(ui, profile).map(Message::Pasted),
            Some(Screen::Saves(saves)) => saves.view(ui).map(Message::Saves),
            Some(Screen::Scores(scores)) => scores.view(ui, profile).map(Message::Scores),
            Some(Screen::Settings(settings)) => settings.view(ui, profile).map(Message::Settings),
            Some(Screen::Keys(keys)) => keys.view(ui, profile).map(Message::Keys),
            Some(Screen::Watch(watch)) => watch.view(ui, profile).map(Message::Watch),
            Some(Screen::Practice(practice)) => practice.view(ui, profile).map(Message::Practice),
            Some(Screen::Loading(loading)) => loading.view(ui).map(|_| Message::CancelLoading),
        };

        // A notice waits until play stops, or it would move the board.
        let notices = model.notices.view(ui, !model.session().status().is_running());
        column![notices.map(|_| Message::DismissNotices), screen].into()
    });

    let listener =
        Listener { on_key: Message::KeyPressed, on_window: window_message, frames: frames(model) };
    let content = column![listener.view(), content].into();
    let (color, density) = (model.theme().ui.background, model.window.density);
    Element::new(Backdrop { content, color, density, except: board::stage_tag() })
}

/// The keys of the screen on top, and those that work everywhere.
fn keymap(model: &Model) -> Keymap<Message> {
    let profile = model.storage.profile();

    let screen = match model.screens.last() {
        None => model.play.keys(&profile.settings).map(Message::Play),
        Some(Screen::Menu(menu)) => menu.keys(profile).map(Message::Menu),
        Some(Screen::Journey(journey)) => journey.keys(profile).map(Message::Journey),
        Some(Screen::Calendar(calendar)) => calendar.keys().map(Message::Calendar),
        Some(Screen::Form(form)) => form.keys().map(Message::Form),
        Some(Screen::Editor(editor)) => editor.keys().map(Message::Editor),
        Some(Screen::Pasted(pasted)) => pasted.keys().map(Message::Pasted),
        Some(Screen::Saves(saves)) => saves.keys().map(Message::Saves),
        Some(Screen::Scores(scores)) => scores.keys(profile).map(Message::Scores),
        Some(Screen::Settings(settings)) => settings.keys(profile).map(Message::Settings),
        Some(Screen::Keys(keys)) => keys.keys(profile).map(Message::Keys),
        Some(Screen::Watch(watch)) => watch.keys().map(Message::Watch),
        Some(Screen::Practice(practice)) => practice.keys(&profile.settings).map(Message::Practice),
        Some(Screen::Loading(loading)) => loading.keys().map(|_| Message::CancelLoading),
    };

    Keymap::new()
        .hidden(Key::Chord('q'), Message::Quit)
        .and(screen)
        .hidden(Key::Chord('v'), Message::Paste)
        .hidden(Key::Letter('q'), Message::Quit)
        .hidden(Key::Letter('m'), Message::ToggleMute)
        .hidden(Key::F11, Message::ToggleFullScreen)
}

/// The clock runs only while something moves.
fn frames(model: &Model) -> Option<Frames<Message>> {
    let frame = Duration::from_secs(1) / model.settings().frame_rate.into();

    match model.screens.last() {
        None => Some(Frames {
            delay: model.play.frame_delay(frame, model.settings())?,
            on_frame: |now| Message::Play(play::Message::Tick(now)),
        }),
        Some(Screen::Watch(watch)) if watch.is_moving() => {
            Some(Frames { delay: frame, on_frame: |now| Message::Watch(watch::Message::Tick(now)) })
        }
        Some(Screen::Practice(practice)) => Some(Frames {
            delay: practice.frame_delay(frame, model.settings())?,
            on_frame: |now| Message::Practice(practice::Message::Tick(now)),
        }),
        Some(_) => None,
    }
}

fn subscription(_: &Model) -> Subscription<Message> {
    Subscription::batch([
        Subscription::run(platform::quit_signals).map(|()| Message::Quit),
        Subscription::run(fonts::arrival).map(|()| Message::FontsRead),
        Subscription::run(platform::new_days).map(|()| Message::NewDay),
    ])
}

fn window_message(event: &iced::window::Event) -> Option<Message> {
    use iced::window::Event;

    match event {
        Event::Unfocused => Some(Message::FocusLost),
        Event::CloseRequested => Some(Message::Quit),
        Event::Resized(_) | Event::Rescaled(_) | Event::Moved(_) | Event::Focused => {
            Some(Message::WindowChanged)
        }
        Event::FileDropped(path) => Some(Message::FileDropped(path.clone())),
        _ => None,
    }
}
