//! Asking the search for a par or a hint, where only the latest question matters.

use iced::Task;
use iced::task::Handle;

/// A job, for as long as it is wanted. Dropping this stops it.
#[derive(Debug)]
pub struct BackgroundSearch<Answer> {
    pub answer: Option<Answer>,
    _job: Option<Handle>,
}

impl<Answer: Send + 'static> BackgroundSearch<Answer> {
    pub fn start(job: impl Future<Output = Answer> + Send + 'static) -> (Self, Task<Answer>) {
        let (task, handle) = Task::future(job).abortable();
        (Self { answer: None, _job: Some(handle.abort_on_drop()) }, task)
    }

    pub fn answered(answer: Answer) -> Self {
        Self { answer: Some(answer), _job: None }
    }
}
