//! A field for a short line of text.

use super::wrapper::{Input, Wrapper};
use crate::platform::fonts;
use crate::text;
use iced::advanced::{Shell, input_method};
use iced::{Event, Rectangle, keyboard};

/// Around a text input, which would lay out all that is pasted before anyone could cut it short.
pub struct ShortText {
    pub characters: usize,
}

impl<Message> Wrapper<Message> for ShortText {
    type State = ();

    fn update(
        &self,
        (): &mut (),
        mut input: Input,
        _: Rectangle,
        _: &mut Shell<'_, Message>,
    ) -> Option<Input> {
        match &mut input.event {
            Event::InputMethod(input_method::Event::Preedit(text, _)) => fonts::prepare_for(text),
            Event::InputMethod(input_method::Event::Commit(text)) => {
                *text = text.chars().take(self.characters).collect();
            }
            // The field would type the letter of a chord that it does not know. AltGr is no chord.
            Event::Keyboard(keyboard::Event::KeyPressed { modifiers, text, .. })
                if (modifiers.control() || modifiers.logo()) && !modifiers.alt() =>
            {
                *text = None
            }
            _ => {}
        }
        Some(input)
    }

    fn paste(&self, text: String) -> String {
        text::plain(&text, self.characters)
    }
}
