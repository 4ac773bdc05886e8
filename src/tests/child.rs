//! For tests that need a process of their own, to kill or to race against.
//!
//! A test starts the test program again, on that same test, and the copy finds in
//! its environment that it is a [`Child`].

use crate::store::Home;
use std::io::{BufRead, BufReader, Lines};
use std::path::{Path, PathBuf};
use std::process::{self, ChildStdout, Command, Stdio};
use std::{env, panic, thread};

/// The running test, in a process of its own. It yields the numbers that it reports.
pub struct Child {
    process: process::Child,
    output: Lines<BufReader<ChildStdout>>,
}

impl Child {
    const NUMBER: &str = "ICED_SNAKE_TEST_CHILD";
    const PANIC: &str = "child panicked: ";
    const REPORT: &str = "child reports ";

    pub fn program() -> Command {
        Command::new(env::current_exe().unwrap())
    }

    /// Returns once the child has taken up its [role](Child::role).
    pub fn start(mut program: Command, folder: &Path, number: u32) -> Self {
        // The harness names each test's thread after the test.
        let mut process = program
            .args([thread::current().name().unwrap(), "--exact", "--nocapture"])
            .env(Home::VARIABLE, folder)
            .env(Self::NUMBER, number.to_string())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();

        let output = BufReader::new(process.stdout.take().unwrap()).lines();
        let mut child = Self { process, output };
        assert_eq!(child.next(), Some(number));
        child
    }

    /// In a child, its folder and the number that it was started with.
    pub fn role() -> Option<(PathBuf, u32)> {
        let number = env::var(Self::NUMBER).ok()?.parse().unwrap();

        // A kill that came after a panic would look like any other.
        panic::set_hook(Box::new(|panic| {
            println!("{}{}", Self::PANIC, panic.to_string().replace('\n', " "))
        }));
        Self::report(number);
        Some((env::var_os(Home::VARIABLE).unwrap().into(), number))
    }

    pub fn report(number: u32) {
        println!("{}{number}", Self::REPORT);
    }

    /// Kills it, and returns the last number that it reported, if that is still unread.
    pub fn kill(mut self) -> Option<u32> {
        assert!(self.process.try_wait().unwrap().is_none(), "the child ended by itself");
        self.process.kill().unwrap();
        self.last()
    }

    pub fn finish(mut self) {
        self.by_ref().for_each(drop);
        assert!(self.process.wait().unwrap().success());
    }
}

impl Iterator for Child {
    type Item = u32;

    fn next(&mut self) -> Option<u32> {
        self.output.find_map(|line| {
            let line = line.ok()?;
            assert!(!line.contains(Self::PANIC), "{line}");
            line.split_once(Self::REPORT)?.1.parse().ok()
        })
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

#[test]
#[should_panic(expected = "child panicked")]
fn a_child_that_panics_fails_its_test() {
    if Child::role().is_some() {
        panic!("on purpose");
    }

    Child::start(Child::program(), Path::new("unused"), 1).next();
}
