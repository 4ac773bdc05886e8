use super::Message;
use super::widget::Ui;
use iced::widget::text::Wrapping;
use iced::widget::{column, container, row, space};
use iced::{Center, Element, Fill};

/// More than this would crowd the game out of a small window.
const SHOWN: usize = 3;

/// What went wrong, in a strip across the top. It stays until it is clicked,
/// or the player moves on.
#[derive(Debug, Default)]
pub struct Notices(Vec<String>);

impl Notices {
    pub fn extend(&mut self, notices: impl IntoIterator<Item = String>) {
        for notice in notices {
            if !self.0.contains(&notice) {
                self.0.push(notice);
            }
        }
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn view(&self, ui: Ui, is_welcome: bool) -> Element<'_, Message> {
        if self.0.is_empty() || !is_welcome {
            return space().width(Fill).into();
        }

        let colors = &ui.look.ui;
        let more =
            (self.0.len() > SHOWN).then(|| ui.muted(format!("and {} more", self.0.len() - SHOWN)));
        let lines = self
            .0
            .iter()
            .take(SHOWN)
            .map(|it| ui.text(it, 13.0).wrapping(Wrapping::WordOrGlyph).into());
        let content =
            row![column(lines).push(more).width(Fill), ui.text("\u{d7}", 18.0).color(colors.alarm)];

        let strip = ui
            .button(
                content.spacing(ui.px(8.0)).align_y(Center),
                colors.panel,
                ui.border(8.0, 2.0, colors.alarm),
            )
            .padding([ui.px(6.0), ui.px(12.0)])
            .on_press(Message::DismissNotices);

        container(strip).padding(iced::Padding::new(ui.px(6.0)).bottom(0)).into()
    }
}
