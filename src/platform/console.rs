//! The console that Windows opens for `iced-snake.exe` when no shell started it.

use std::io::{self, IsTerminal};
use std::ptr;
use windows_sys::Win32::System::Console::{
    FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE,
    SetStdHandle,
};

/// Closes the console, unless a shell or another program is using it too.
#[expect(unsafe_code, reason = "the list is as long as stated, and std allows for null handles")]
pub fn close_if_unshared() {
    let mut processes = [0; 1];
    // The call returns how many processes share the console, whether or not they fit in the list.
    if unsafe { GetConsoleProcessList(processes.as_mut_ptr(), 1) } != 1 {
        return;
    }

    // The number of a closed handle is used again, and a message could then land in some file.
    for (stream, is_console) in [
        (STD_INPUT_HANDLE, io::stdin().is_terminal()),
        (STD_OUTPUT_HANDLE, io::stdout().is_terminal()),
        (STD_ERROR_HANDLE, io::stderr().is_terminal()),
    ] {
        if is_console {
            unsafe { SetStdHandle(stream, ptr::null_mut()) };
        }
    }
    unsafe { FreeConsole() };
}
