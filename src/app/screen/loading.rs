//! Opens what may take long. It stays out of sight unless it does, and stops when the player moves on.

mod jobs;

pub use jobs::verify;

use super::action::{Action, Context, Navigation, Response};
use super::parts::start;
use super::route::Request;
use crate::app::input::{Keymap, Role};
use crate::app::language::t;
use crate::app::notice::Notice;
use crate::app::theme::{Element, Ink};
use crate::app::widget::{Ui, hint, lettering, meter};
use crate::app::words;
use iced::futures::channel::mpsc;
use iced::widget::{column, container, row, space};
use iced::{Center, Fill, Task};
use jobs::Loaded;
use std::time::Duration;
use web_time::Instant;

/// Progress is reported after this long, and then this often.
const REPORT_EVERY: Duration = Duration::from_millis(100);

#[derive(Debug)]
pub struct Loading {
    /// What is to be opened, until its job has been started.
    request: Option<Request>,
    /// How far the job has got. There is none while the wait is too short to be worth showing.
    percent: Option<u8>,
    /// At launch, the screen keeps the board out of sight until it is known what will be on it.
    is_first: bool,
}

#[derive(Debug)]
pub enum Message {
    Progress(u8),
    Finished(Result<Loaded, Notice>),
    Cancel,
}

impl Loading {
    pub fn new(request: Request) -> Self {
        let is_first = matches!(request, Request::AsLeft(..) | Request::Argument(..));
        Self { request: Some(request), percent: None, is_first }
    }

    pub fn appear(&mut self, context: Context<'_>) -> Response<Message> {
        let Some(request) = self.request.take() else { return Response::default() };
        let ((sender, progress), mut last_report) = (mpsc::unbounded(), Instant::now());

        let job = jobs::load(request, context.files.clone(), move |percent| {
            if last_report.elapsed() > REPORT_EVERY {
                last_report = Instant::now();
                let _ = sender.unbounded_send(percent);
            }
        });
        Task::batch([Task::run(progress, Message::Progress), Task::perform(job, Message::Finished)])
            .into()
    }

    pub fn update(&mut self, message: Message, context: Context<'_>) -> Response<Message> {
        let finished = Response::from(Action::Navigate(Navigation::StopLoading));

        match message {
            Message::Progress(percent) => {
                self.percent = Some(percent);
                Response::default()
            }
            Message::Finished(Ok(Loaded::Actions(actions))) => finished.and(actions),
            Message::Finished(Ok(Loaded::Maze(maze, warning))) => finished
                .and(start::maze(maze, context))
                .and(Vec::from_iter(warning.map(Action::notify))),
            Message::Finished(Ok(Loaded::Daily(date))) => finished.and(start::daily(date, context)),
            Message::Finished(Err(notice)) => finished.and(Action::Notify(notice)),
            Message::Cancel => Action::BACK.into(),
        }
    }

    pub fn is_hidden(&self) -> bool {
        self.percent.is_none() && !self.is_first
    }

    pub fn keys(&self) -> Keymap<Message> {
        cancel().map(|()| Message::Cancel)
    }

    pub fn title(&self) -> Vec<String> {
        [t!("opening").into()].into_iter().chain(self.percent.map(words::percent)).collect()
    }

    pub fn view(&self, ui: Ui) -> Element<'_, Message> {
        let Some(percent) = self.percent else { return space().into() };

        let card = column![
            lettering(ui, t!("opening"), 22.0),
            container(meter(ui, percent.into(), 100, 12.0)).max_width(ui.px(260.0)),
            ui.text(words::percent(percent), 15.0).class(Ink::Muted),
            Element::from(row(hint::each(ui, cancel()))).map(|()| Message::Cancel),
        ];
        container(ui.panel(card.spacing(ui.px(10.0)).align_x(Center), None)).center(Fill).into()
    }
}

/// A button needs a message that can be cloned, which what is loaded cannot.
fn cancel() -> Keymap<()> {
    Keymap::new().key(Role::Back, t!("cancel"), ())
}
