//! Quitting on macOS.
//!
//! Cmd+Q, the Dock's Quit and logging out all end in `terminate:`, which exits without a word to
//! iced. It does first ask the application's delegate, if that has a method for the question.
//! winit's has none, and winit allows no other delegate, so the method is added to its class.

use super::signals;
use objc2::rc::Retained;
use objc2::runtime::{AnyClass, AnyObject, Sel};
use objc2::{class, ffi, msg_send_id, sel};
use std::{mem, ptr};

/// The values of `NSApplicationTerminateReply`.
const TERMINATE_CANCEL: usize = 0;
const TERMINATE_NOW: usize = 1;

type ShouldTerminate = extern "C" fn(*mut AnyObject, Sel, *mut AnyObject) -> usize;

/// Has every Quit arrive through [`signals::quit_signals`]. For the main thread alone.
#[expect(unsafe_code, reason = "each selector and type is as AppKit declares it")]
pub fn intercept_quit() {
    let delegate: Option<Retained<AnyObject>> = unsafe {
        let application: Retained<AnyObject> =
            msg_send_id![class!(NSApplication), sharedApplication];
        msg_send_id![&application, delegate]
    };
    let Some(delegate) = delegate else { return };

    unsafe {
        ffi::class_addMethod(
            ptr::from_ref::<AnyClass>(delegate.class()).cast_mut().cast(),
            sel!(applicationShouldTerminate:).as_ptr(),
            Some(mem::transmute::<ShouldTerminate, unsafe extern "C" fn()>(should_terminate)),
            // Returns an NSUInteger. Takes the receiver, the selector and an object.
            c"Q@:@".as_ptr(),
        );
    }
}

/// Declines, since the app then quits by itself, once everything is written.
extern "C" fn should_terminate(_: *mut AnyObject, _: Sel, _: *mut AnyObject) -> usize {
    if signals::request_quit() { TERMINATE_CANCEL } else { TERMINATE_NOW }
}
