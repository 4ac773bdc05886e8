//! Key presses, as a window would deliver them.

use iced::Event;
use iced::keyboard::key::{Code, Named, Physical};
use iced::keyboard::{self, Key, Modifiers};

pub fn key(key: Key, code: Code, modifiers: Modifiers, repeat: bool) -> Event {
    Event::Keyboard(keyboard::Event::KeyPressed {
        modified_key: key.clone(),
        key,
        physical_key: Physical::Code(code),
        location: keyboard::Location::Standard,
        modifiers,
        text: None,
        repeat,
    })
}

pub fn letter(letter: &str, code: Code) -> Event {
    key(Key::Character(letter.into()), code, Modifiers::NONE, false)
}

/// A key that types `shifted` with Shift held, and `alone` without.
pub fn with_shift(shifted: &str, alone: &str, code: Code) -> Event {
    let mut event = key(Key::Character(alone.into()), code, Modifiers::SHIFT, false);

    if let Event::Keyboard(keyboard::Event::KeyPressed { modified_key, .. }) = &mut event {
        *modified_key = Key::Character(shifted.into());
    }
    event
}

pub fn us_key(name: &str) -> Event {
    let named = |named, code| key(Key::Named(named), code, Modifiers::NONE, false);

    match name {
        "Space" => named(Named::Space, Code::Space),
        "Esc" => named(Named::Escape, Code::Escape),
        "Tab" => named(Named::Tab, Code::Tab),
        "Up" => named(Named::ArrowUp, Code::ArrowUp),
        "Down" => named(Named::ArrowDown, Code::ArrowDown),
        "Left" => named(Named::ArrowLeft, Code::ArrowLeft),
        "Right" => named(Named::ArrowRight, Code::ArrowRight),
        "5" => letter(name, Code::Digit5),
        "+" => letter(name, Code::NumpadAdd),
        "-" => letter(name, Code::Minus),
        "g" => letter(name, Code::KeyG),
        "m" => letter(name, Code::KeyM),
        "p" => letter(name, Code::KeyP),
        "q" => letter(name, Code::KeyQ),
        "c" => letter(name, Code::KeyC),
        "r" => letter(name, Code::KeyR),
        "t" => letter(name, Code::KeyT),
        "v" => letter(name, Code::KeyV),
        "w" => letter(name, Code::KeyW),
        "x" => letter(name, Code::KeyX),
        _ if name.parse::<u8>().is_ok() => letter(name, Code::Digit1),
        _ if let Some(letter) = name.strip_prefix("Ctrl+") => {
            key(Key::Character(letter.into()), Code::KeyA, Modifiers::CTRL, false)
        }
        _ => panic!("no key is called {name}"),
    }
}
