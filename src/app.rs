//! The iced application: its state, its messages, `update` and `view`.
//!
//! A key travels one way. The key map of the screen on top makes it that screen's message. The
//! screen changes its own state, and answers with [`Action`]s for what lies outside it, which
//! [`perform`] carries out. `docs/architecture.md` follows one key all the way.

mod art;
mod autosave;
mod board;
mod guard;
mod input;
mod language;
mod launch;
mod notice;
mod queue;
mod screen;
mod share;
mod stack;
mod theme;
mod widget;
mod window;
mod words;

#[cfg(test)]
mod tests;

pub use launch::{Error, Launch, Opening};

use crate::platform::{self, Arrival, Speaker, fonts, startup};
use crate::profile::{LanguageTag, Profile};
use crate::session::{Purpose, Session};
use crate::store::{Errand, Write};
use autosave::Autosave;
use guard::Guard;
use iced::widget::{responsive, stack};
use iced::{Fill, Subscription, Task};
use input::gamepads::{self, Signal};
use input::{Key, KeyPress, Keymap, Role};
use jiff::civil::Date;
use language::t;
use notice::{Notice, Notices};
use screen::{Action, Context, Request, Response};
use stack::Stack;
use theme::Theme;
use web_time::Instant;
use widget::{Device, Listener, Wrapper};
use window::Window;

/// Opens the window, and returns when it has closed and everything is written. In a browser
/// it returns at once, and the game goes on.
pub fn run(launch: Launch) -> Result<(), Error> {
    let (store, window) = (launch.store.clone(), launch.window());

    let application =
        iced::application(move || boot(launch.clone(), Speaker::system()), update, view)
            .title(title)
            .theme(theme)
            .subscription(subscription)
            .default_font(theme::FONT)
            .window(window);

    startup::catch_failure(|| application.run())?;
    if platform::CAN_QUIT { store.close().map_err(Error::Unsaved) } else { Ok(()) }
}

struct App {
    screens: Stack,
    autosave: Autosave,
    notices: Notices,
    guard: Guard,
    window: Window,
    speaker: Speaker,
    /// Tests put in their own date and time.
    today: fn() -> Date,
    now: Box<dyn Fn() -> Instant>,
}

#[derive(Debug)]
enum Message {
    KeyPressed(KeyPress),
    /// A browser's own back button.
    BackPressed,
    DeviceUsed(Device),
    Gamepad(Signal),
    Tick(Instant),
    Window(window::Event),
    /// A message for one screen, from its view or from a task that it started.
    Screen(stack::Message),
    /// What is the same on every screen.
    Perform(Action),
    Pasted(Option<String>),
    NoticeAnswered(notice::Answer),
    Written(queue::Written),
    /// Other windows may have written to the files that this one has read.
    FollowOtherWindows,
    NewDay,
    FontsRead,
    Exit,
}

fn boot(launch: Launch, speaker: Speaker) -> (App, Task<Message>) {
    let (session, route) = (launch.session(), launch.route());
    let written = Task::run(launch.store.written(), Message::Written);
    let opened = window::opened(&launch.profile.state).map(Message::Window);

    let zoom = launch.profile.settings.zoom;
    choose_language(&launch.profile.settings.language);
    let (autosave, today) =
        (Autosave::new(launch.profile, launch.stored_settings, launch.store), platform::today);
    let (notices, window, now) = (launch.notices, Window::new(zoom), Box::new(Instant::now));
    let (screens, response) =
        Stack::new(session, route, Context::new(&autosave, window.ui(), today()));

    let mut app =
        App { screens, autosave, notices, guard: Guard::default(), window, speaker, today, now };
    let task = respond(&mut app, response);
    (app, Task::batch([written, opened, task]))
}

fn update(app: &mut App, message: Message) -> Task<Message> {
    // A key is looked up here and not in `view`, which a burst of keys would outrun.
    let press = match message {
        Message::KeyPressed(press) => Some(press),
        Message::BackPressed => Some(KeyPress::like(Key::Escape)),
        // A gamepad reports to every program, whichever of them has the focus.
        Message::Gamepad(Signal::Pressed(press)) if app.window.has_focus => {
            app.window.device = Device::Gamepad;
            Some(press)
        }
        _ => None,
    };
    let meaning = press.and_then(|press| {
        app.autosave.learn_legend(press);
        keymap(app).find(press, &app.context().settings().keys)
    });

    let task = dispatch(app, meaning.unwrap_or(message));
    Task::batch([task, follow_up(app, press.is_some())])
}

fn dispatch(app: &mut App, message: Message) -> Task<Message> {
    let context = Context::new(&app.autosave, app.window.ui(), (app.today)());

    match message {
        Message::Screen(message) => {
            let response = app.screens.update(message, context);
            return respond(app, response);
        }
        Message::Tick(now) => {
            app.notices.tick(now);
            let response = app.screens.tick(now);
            return respond(app, response);
        }
        Message::Perform(action) => return perform(app, action),
        Message::Pasted(text) => {
            let kind = app.screens.shown().wanted_code();
            return perform(app, Action::load(Request::Pasted(text.unwrap_or_default(), kind)));
        }
        Message::Written(written) => return change_profile(app, |it| it.receive(written)),
        Message::FollowOtherWindows => app.autosave.write(vec![Write::Once(Errand::FollowOthers)]),
        Message::NoticeAnswered(notice::Answer::Dismiss) => app.notices.dismiss_failure(),
        Message::NoticeAnswered(notice::Answer::LoadBackup) => {
            app.notices.dismiss_failure();
            let chosen = screen::settings::choose_backup(context);
            return chosen.map(screen::settings::open_backup).map(Message::Perform);
        }
        Message::NewDay => return follow_profile(app),
        Message::DeviceUsed(device) => app.window.device = device,
        Message::Gamepad(Signal::Unplugged) => app.pause_player(),
        Message::Window(window::Event::Dropped(file)) => {
            return perform(app, Action::load(Request::File(file)));
        }
        Message::Window(window::Event::CloseRequested) => return perform(app, Action::Quit),
        Message::Window(window::Event::Changed) => return window::measure().map(Message::Window),
        Message::Window(window::Event::Measured(measures)) => {
            let is_upset = app.window.is_upset_by(measures, context.state());
            let task = app.window.follow(measures, app.autosave.state_mut());
            if is_upset {
                app.pause_player();
                return task.chain(app.screens.reveal_focus(app.context()));
            }
            return task;
        }
        Message::Window(window::Event::FocusGained) => {
            app.window.has_focus = true;
            return window::measure()
                .map(Message::Window)
                .chain(Task::done(Message::FollowOtherWindows));
        }
        Message::Window(window::Event::FocusLost) => {
            app.window.has_focus = false;
            app.pause_player();
            app.autosave.save_state();
        }
        Message::Exit => {
            app.pause();
            app.autosave.save_state();
            return iced::exit();
        }
        // This key means nothing here. New fonts need only the `view` that follows any message.
        Message::KeyPressed(_)
        | Message::BackPressed
        | Message::Gamepad(_)
        | Message::FontsRead => {}
    }
    Task::none()
}

/// Brings the clock, the back button, the screen reader, the guard, the bookmark and the scrolling into line with the screens.
fn follow_up(app: &mut App, was_key: bool) -> Task<Message> {
    // A run's time counts from the message that started it, and not from its first frame.
    app.screens.start_clock((app.now)());
    platform::hold_back_button(app.screens.has_way_back());
    platform::speak(|| app.screens.shown().speech(app.context()));
    app.guard.follow(app.screens.offers(app.context()), (app.now)());

    let has_moved = app.screens.take_has_changed();
    if has_moved && let Some(bookmark) = app.screens.bookmark() {
        app.autosave.state_mut().bookmark = bookmark;
        app.autosave.save_state();
    }
    if was_key || has_moved { app.screens.reveal_focus(app.context()) } else { Task::none() }
}

fn respond(app: &mut App, Response { actions, task }: Response<stack::Message>) -> Task<Message> {
    let performed = actions.into_iter().map(|action| perform(app, action));
    Task::batch(performed.chain([task.map(Message::Screen)]))
}

fn perform(app: &mut App, action: Action) -> Task<Message> {
    if action.leaves_the_board() {
        app.pause();
    }
    let context = Context::new(&app.autosave, app.window.ui(), (app.today)());

    match action {
        Action::Navigate(navigation) => {
            let response = app.screens.navigate(navigation, context);
            return respond(app, response);
        }
        Action::Play(session) => {
            app.autosave.leave(app.screens.session());
            let context = Context::new(&app.autosave, app.window.ui(), (app.today)());
            let resize = app.window.fit_to(session.world().board().size(), context.state());
            let response = app.screens.put_on_board(*session, context);
            return Task::batch([resize, respond(app, response)]);
        }
        Action::Start => {
            let response = app.screens.start(context);
            return respond(app, response);
        }
        Action::Record(transition) => {
            app.autosave.record(app.screens.session(), transition, (app.today)());
            return follow_profile(app);
        }
        Action::Write(write) => {
            app.autosave.write(vec![*write]);
            return follow_profile(app);
        }
        Action::Restore(restore) => return load_backup(app, *restore),
        Action::SetSettings(settings) => {
            return change_profile(app, |it| {
                it.set_settings(*settings);
                Vec::new()
            });
        }
        Action::SetState(state) => app.autosave.set_state(*state),
        Action::ToggleMute => return respond(app, screen::settings::toggle_mute(context).into()),
        Action::Sound(sound) => app.speaker.play(sound, context.settings().loudness()),
        Action::Notify(notice) => app.notices.push(notice),
        Action::DropPassingNotice => app.notices.drop_passing(),
        Action::Copy(text) => {
            return platform::share(text)
                .map(|()| Message::Perform(Action::Notify(Notice::Copied)));
        }
        Action::CopyRun(run) => return perform(app, Action::Copy(share::run(&run))),
        Action::CopyResult(run) => {
            return perform(app, Action::Copy(share::post(&run, &context.profile.scores)));
        }
        Action::Paste => return platform::paste().map(Message::Pasted),
        Action::ToggleFullScreen => return platform::toggle_full_screen(),
        Action::Quit if !platform::CAN_QUIT => {}
        // The window may only just have been changed, so it is measured once more.
        Action::Quit => {
            return window::measure().map(Message::Window).chain(Task::done(Message::Exit));
        }
    }
    Task::none()
}

/// Changes the profile, and then follows its language and its zoom, and shows the notices that came of
/// it.
fn change_profile(
    app: &mut App,
    change: impl FnOnce(&mut Autosave) -> Vec<Notice>,
) -> Task<Message> {
    let spoken = app.context().settings().language.clone();
    let notices = change(&mut app.autosave);

    if app.context().settings().language != spoken {
        choose_language(&app.context().settings().language);
    }
    app.notices.extend(notices);

    let (Profile { settings, state, .. }, board) =
        (app.autosave.profile(), app.screens.session().world().board());
    let resize = app.window.set_zoom(settings.zoom, board.size(), state);
    Task::batch([resize, follow_profile(app)])
}

/// The board follows the scores, the settings and the date.
fn follow_profile(app: &mut App) -> Task<Message> {
    let actions = app.screens.follow(Context::new(&app.autosave, app.window.ui(), (app.today)()));
    respond(app, actions.into())
}

/// The backup may hold more of the run on the board, which is therefore put away and resumed afterwards.
fn load_backup(app: &mut App, restore: Errand) -> Task<Message> {
    let (session, mut actions) = (app.screens.session(), vec![Action::write(Write::Once(restore))]);

    if session.is_under_way() && session.purpose() != Purpose::Demonstration {
        actions.insert(0, Action::Play(Box::new(session.again(session.plan().clone()))));
        actions.push(Action::load(Request::AfterBackup(session.run().id())));
    }
    respond(app, actions.into())
}

fn choose_language(language: &Option<LanguageTag>) {
    language::choose(language.as_ref().map(LanguageTag::as_str));
}

fn view(app: &App) -> iced::Element<'_, Message, Theme, platform::Renderer> {
    let content = responsive(|size| {
        let (ui, context) = (app.window.ui_at(size), app.context());
        let screen = app.screens.view(ui, context).map(Message::Screen);

        // A notice waits until play stops.
        let room = app.screens.shown().notice_room(Context { ui, ..context });
        let notice = if app.screens.is_running() { None } else { app.notices.view(ui, room) };
        let notice = notice.map(|it| it.map(Message::NoticeAnswered));
        stack![screen, notice].width(Fill).height(Fill).into()
    });

    let delays = [app.screens.frame_delay(app.context()), app.notices.delay()];
    let panel = app.screens.shown().layout(app.context()).map(|layout| layout.panel);
    let listener = Listener {
        // In play, a tap on the board steers, and never waits.
        is_too_soon: Box::new(move |point| {
            let steers = app.screens.is_running() && !panel.is_some_and(|it| it.contains(point));
            app.guard.is_up((app.now)()) && !steers
        }),
        pad: panel.filter(|_| app.context().settings().pad),
        on_key: Message::KeyPressed,
        on_window: |event| window::Event::of(event).map(Message::Window),
        on_frame: Message::Tick,
        frame_delay: delays.into_iter().flatten().min(),
        next_tick: app.screens.shown().next_tick(),
        device: (app.window.ui().device, Message::DeviceUsed),
    };
    listener.at_root(content)
}

/// The keys of the screen on top, and those that work everywhere.
fn keymap(app: &App) -> Keymap<Message> {
    let quit = Keymap::new().hidden(Key::Chord('q'), Message::Perform(Action::Quit));
    let everywhere = Keymap::new()
        .hidden(Key::Chord('v'), Action::Paste)
        .hidden(Key::Letter('m'), Action::ToggleMute)
        .hidden(Key::F11, Action::ToggleFullScreen);

    // Keys are still being mashed at the moment of a crash. The screen knows which few still count.
    if app.screens.shown().is_locked() {
        return quit.and(app.screens.keys(app.context()).map(Message::Screen));
    }
    let has_failure = app.notices.has_failure() && !app.screens.is_running();
    let keys = if has_failure {
        quit.hidden(Role::Back, Message::NoticeAnswered(notice::Answer::Dismiss))
    } else {
        quit
    };
    keys.and(app.screens.keys(app.context()).map(Message::Screen))
        .and(everywhere.map(Message::Perform))
}

/// iced has no support for screen readers, so this line says what is going on.
fn title(app: &App) -> String {
    t!("title", state = app.screens.shown().title(app.context()).join(" \u{2014} "))
}

fn theme(app: &App) -> Theme {
    *Theme::of(app.autosave.profile().settings.theme)
}

fn subscription(_: &App) -> Subscription<Message> {
    Subscription::batch([
        Subscription::run(platform::quit_signals).map(|()| Message::Perform(Action::Quit)),
        Subscription::run(platform::arrivals).map(|arrival| match arrival {
            Arrival::Link(code) => Message::Pasted(Some(code)),
            Arrival::Back => Message::BackPressed,
            Arrival::OtherTabWrote => Message::FollowOtherWindows,
            Arrival::Dropped(file) => Message::Window(window::Event::Dropped(file)),
        }),
        Subscription::run(gamepads::signals).map(Message::Gamepad),
        Subscription::run(fonts::arrival).map(|()| Message::FontsRead),
        Subscription::run(platform::new_days).map(|()| Message::NewDay),
    ])
}

impl App {
    fn context(&self) -> Context<'_> {
        Context::new(&self.autosave, self.window.ui(), (self.today)())
    }

    /// Pauses a run that a person is steering. The autopilot cannot be distracted, and plays on.
    fn pause_player(&mut self) {
        if !self.screens.live().is_some_and(Session::is_piloted) {
            self.pause();
        }
    }

    /// A run that is paused is saved.
    fn pause(&mut self) {
        if let Some(transition) = self.screens.pause() {
            self.autosave.record(self.screens.session(), transition, (self.today)());
        }
    }
}
