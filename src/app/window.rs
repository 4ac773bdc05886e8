//! The window itself. The window manager has the last word on it, so it is asked.

use crate::app::widget::{Device, Ui};
use crate::game;
use crate::platform::{self, display, startup};
use crate::profile::{State, Zoom};
use iced::window::{self, Id};
use iced::{Point, Size, Task};
use std::mem;
use std::path::PathBuf;

/// Ties the window to its launcher and icon.
#[cfg(target_os = "linux")]
const APPLICATION_ID: &str = "io.github.iced_snake.IcedSnake";
const ICON: &[u8] = include_bytes!("../../resources/desktop/icon-64.rgba");
const SMALLEST: Size = Size::new(360.0, 400.0);
const LARGEST: Size = Size::new(7680.0, 4320.0);
/// What a title bar, borders and a task bar take of a monitor.
const FURNITURE: Size = Size::new(8.0, 72.0);

#[derive(Debug)]
pub struct Window {
    /// Pixels of the screen to one of iced's.
    density: f32,
    size: Size,
    pub device: Device,
    pub has_focus: bool,
    zoom: Zoom,
    /// The latest measures, if the window was neither full screen nor maximised in them.
    floating: Option<Measures>,
    /// The measures by which it was last made to fit its monitor.
    fitted: Option<Measures>,
    /// What suits the board, which may change before the first measures.
    wanted: Option<Size>,
    /// Sizes that were not the player's doing, and so are not remembered.
    own_sizes: Vec<Size>,
}

#[derive(Debug)]
pub enum Event {
    FocusGained,
    FocusLost,
    CloseRequested,
    Dropped(PathBuf),
    /// The window's size, its scale or its state may be different.
    Changed,
    Measured(Measures),
}

impl Event {
    pub fn of(event: &window::Event) -> Option<Self> {
        use window::Event::*;

        match event {
            Focused => Some(Self::FocusGained),
            Unfocused => Some(Self::FocusLost),
            CloseRequested => Some(Self::CloseRequested),
            FileDropped(path) => Some(Self::Dropped(path.clone())),
            Resized(_) | Rescaled(_) | Moved(_) => Some(Self::Changed),
            _ => None,
        }
    }
}

/// How the window is, in iced's pixels.
#[derive(Debug, Clone, Copy)]
pub struct Measures {
    pub id: Id,
    pub size: Size,
    pub position: Option<Point>,
    pub monitor: Option<Size>,
    pub density: f32,
    pub is_maximized: bool,
    pub is_full_screen: bool,
}

pub fn settings(state: &State, board: game::Size, zoom: Zoom) -> window::Settings {
    window::Settings {
        size: wanted_size(state, board, zoom),
        min_size: Some(SMALLEST),
        maximized: state.maximized,
        // A page may fill the screen only in answer to a key or a tap.
        fullscreen: state.fullscreen && !display::IS_PAGE,
        icon: window::icon::from_rgba(ICON.to_vec(), 64, 64).ok(),
        // The run has to be saved first.
        exit_on_close_request: false,
        #[cfg(target_os = "linux")]
        platform_specific: window::settings::PlatformSpecific {
            application_id: APPLICATION_ID.into(),
            ..Default::default()
        },
        ..window::Settings::default()
    }
}

/// Sets up the window once it has opened, and measures it.
pub fn opened(state: &State) -> Task<Event> {
    let is_maximized = state.maximized;

    window::latest().and_then(move |id| {
        // X11 takes no notice of this in the settings of a window that is not yet shown.
        let maximize = if is_maximized { window::maximize(id, true) } else { Task::none() };
        window::run(id, |_| startup::window_opened()).discard().chain(maximize).chain(measure())
    })
}

pub fn measure() -> Task<Event> {
    window::latest().and_then(|id| {
        let blank = Measures {
            id,
            size: Size::ZERO,
            position: None,
            monitor: None,
            density: 1.0,
            is_maximized: false,
            is_full_screen: false,
        };

        (window::size(id).map(move |size| Measures { size, ..blank }))
            .then(move |it| window::position(id).map(move |position| Measures { position, ..it }))
            .then(move |it| window::monitor_size(id).map(move |monitor| Measures { monitor, ..it }))
            .then(move |it| window::scale_factor(id).map(move |density| Measures { density, ..it }))
            .then(move |it| {
                window::is_maximized(id).map(move |is_maximized| Measures { is_maximized, ..it })
            })
            .then(move |it| {
                platform::is_full_screen(id)
                    .map(move |is_full_screen| Measures { is_full_screen, ..it })
            })
            .map(Event::Measured)
    })
}

impl Window {
    pub fn new(zoom: Zoom) -> Self {
        Self {
            zoom,
            has_focus: true,
            density: 1.0,
            size: Size::new(600.0, 660.0),
            device: if platform::is_touch_first() { Device::Touch } else { Device::Keyboard },
            floating: None,
            fitted: None,
            wanted: None,
            own_sizes: Vec::new(),
        }
    }

    pub fn ui(&self) -> Ui {
        self.ui_at(self.size)
    }

    /// The sizes for a view, which learns of a new window size before the app does.
    pub fn ui_at(&self, size: Size) -> Ui {
        Ui::new(size, self.density, self.device).enlarged(self.zoom)
    }

    pub fn set_zoom<Message: 'static>(
        &mut self,
        zoom: Zoom,
        board: game::Size,
        state: &State,
    ) -> Task<Message> {
        if mem::replace(&mut self.zoom, zoom) == zoom {
            Task::none()
        } else {
            self.fit_to(board, state)
        }
    }

    /// Whether a phone has been turned or full screen has ended, so that all is in a new place.
    pub fn is_upset_by(
        &self,
        Measures { size, is_full_screen, .. }: Measures,
        state: &State,
    ) -> bool {
        let is_turned = (size.width > size.height) != (self.size.width > self.size.height);
        (is_turned && self.device == Device::Touch) || (state.fullscreen && !is_full_screen)
    }

    /// Remembers what was done to the window, and keeps it on its monitor.
    pub fn follow<Message: 'static>(
        &mut self,
        measures: Measures,
        state: &mut State,
    ) -> Task<Message> {
        // Windows reports a minimised window as having no size.
        if measures.size.width < 1.0 {
            return Task::none();
        }

        (self.density, self.size) = (measures.density, measures.size);
        self.floating = None;
        state.fullscreen = measures.is_full_screen;
        if measures.is_full_screen || display::IS_PAGE {
            return Task::none();
        }

        state.maximized = measures.is_maximized;
        // A window that is about to be full screen may have its size before it has the name.
        if measures.is_maximized || measures.monitor == Some(measures.size) {
            return Task::none();
        }

        self.floating = Some(measures);
        if self.fitted.is_none_or(|fitted| fitted.monitor != measures.monitor) {
            self.fitted = Some(measures);
            return self.resize(self.wanted.unwrap_or(measures.size));
        }

        if !self.own_sizes.iter().any(|&own| is_alike(own, measures.size)) {
            self.own_sizes.clear();
            self.wanted = None;
            state.window = game::Size::new(
                measures.size.width.round() as u32,
                measures.size.height.round() as u32,
            );
        }
        Task::none()
    }

    /// Gives the window the shape of the board, unless the player has sized it.
    pub fn fit_to<Message: 'static>(&mut self, board: game::Size, state: &State) -> Task<Message> {
        if state.window != State::UNSIZED {
            return Task::none();
        }

        let wanted = wanted_size(state, board, self.zoom);
        self.wanted = Some(wanted);
        self.resize(wanted)
    }

    /// Resizes the window to `wanted`, or to as much of that as fits on its monitor.
    fn resize<Message: 'static>(&mut self, wanted: Size) -> Task<Message> {
        let Some(Measures { id, size: now, position, monitor, .. }) = self.floating else {
            return Task::none();
        };
        let room = monitor.map_or(LARGEST, |it| {
            Size::new(it.width - FURNITURE.width, it.height - FURNITURE.height)
        });
        let size = wanted.min(room).max(Size::UNIT);

        self.own_sizes = vec![now, size];
        if is_alike(size, now) || display::is_wayland() {
            return Task::none();
        }

        let mut task =
            window::set_min_size(id, Some(SMALLEST.min(size))).chain(window::resize(id, size));

        if let Some((at, monitor)) = position.zip(monitor) {
            // Monitors are taken to be alike and side by side, as the toolkit tells of only one.
            let keep_within = |at: f32, length: f32, new: f32, monitor: f32, room: f32| {
                let start = ((at + length.min(monitor) / 2.0) / monitor).floor() * monitor;
                (at + (length - new) / 2.0).min(start + room - new).max(start)
            };
            let x = keep_within(at.x, now.width, size.width, monitor.width, room.width);
            let y = keep_within(at.y, now.height, size.height, monitor.height, room.height);
            task = task.chain(window::move_to(id, Point::new(x, y)));
        }
        task
    }
}

/// The player's size, or else one that the board fills.
fn wanted_size(state: &State, board: game::Size, zoom: Zoom) -> Size {
    /// Cells are no smaller than this, if the window can be large enough.
    const CELL: f32 = 9.0;
    const MOST: Size = Size::new(1100.0, 880.0);

    let size = Size::new(state.window.width as f32, state.window.height as f32);
    if state.window != State::UNSIZED {
        return size.max(SMALLEST).min(LARGEST);
    }

    let (columns, rows, bar) =
        (board.width.max(1) as f32, board.height.max(1) as f32, size.height - size.width);
    let cell =
        (size.width / rows).max(CELL).min(MOST.width / columns).min((MOST.height - bar) / rows);
    Size::new((cell * columns).round(), (cell * rows + bar).round())
        .max(Size::new(size.width, 560.0))
        * zoom.factor()
}

/// Scaling rounds a size by a pixel or so.
fn is_alike(one: Size, other: Size) -> bool {
    (one.width - other.width).abs() <= 1.0 && (one.height - other.height).abs() <= 1.0
}
