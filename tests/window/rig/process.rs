//! Child processes that never outlive their owner.

use super::poll;
use std::process::{Child, Command, ExitStatus};

#[derive(Debug, Clone, Copy)]
pub enum Signal {
    HangUp,
    Interrupt,
    Terminate,
    Kill,
    Stop,
    Continue,
}

pub struct Process(Child);

impl Process {
    pub fn spawn(command: &mut Command) -> Self {
        let program = command.get_program().to_owned();
        Self(command.spawn().unwrap_or_else(|error| panic!("cannot run {program:?}: {error}")))
    }

    pub fn id(&self) -> u32 {
        self.0.id()
    }

    pub fn signal(&self, signal: Signal) {
        let name = match signal {
            Signal::HangUp => "HUP",
            Signal::Interrupt => "INT",
            Signal::Terminate => "TERM",
            Signal::Kill => "KILL",
            Signal::Stop => "STOP",
            Signal::Continue => "CONT",
        };

        let kill = Command::new("kill").args(["-s", name, &self.id().to_string()]).status();
        assert!(kill.expect("kill is installed").success(), "cannot send {signal:?}");
    }

    pub fn is_running(&mut self) -> bool {
        matches!(self.0.try_wait(), Ok(None))
    }

    #[track_caller]
    pub fn wait_for_exit(&mut self) -> ExitStatus {
        poll(|| self.0.try_wait().unwrap()).expect("the process exits")
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Asked first, so that a server can remove its socket.
        if self.is_running() {
            self.signal(Signal::Terminate);
            self.signal(Signal::Continue);
            poll(|| (!self.is_running()).then_some(()));
        }

        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
