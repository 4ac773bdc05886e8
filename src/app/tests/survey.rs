//! Every text and button of a view, with the room that it has and the room that it takes.

use crate::app::tests::Rig;
use crate::app::widget::buttons::Page;
use crate::app::widget::{fit, lettering};
use crate::platform::Renderer;
use iced::advanced::Layout;
use iced::advanced::layout::Limits;
use iced::advanced::widget::operation::Scrollable;
use iced::advanced::widget::{Id, Operation, Tree};
use iced::{Rectangle, Size, Vector};
use std::any::Any;

#[derive(Default)]
pub struct Survey {
    pub texts: Vec<Text>,
    pub buttons: Vec<(Rectangle, Place)>,
    /// Whether any buttons are behind More.
    has_more: bool,
}

pub struct Text {
    pub content: String,
    pub bounds: Rectangle,
    pub needed: Size,
    /// Of its font. A heading has that of a font with capitals as high.
    pub size: f32,
    pub is_heading: bool,
    pub place: Place,
}

#[derive(Clone, Copy)]
pub struct Place {
    /// What the window and every container around it have in common.
    pub room: Rectangle,
    /// A notice lies over the screen, and what scrolls goes under it.
    pub layer: usize,
    /// The index of the button that it is in.
    pub button: Option<usize>,
    /// What shows of the area that it scrolls in.
    pub opening: Option<Rectangle>,
}

struct Walk {
    survey: Survey,
    place: Place,
    /// Of what is in the container that was met last.
    inner: Place,
    /// That container, and where it is.
    last: (Rectangle, Place),
    layers: usize,
}

/// The view as it first shows, and then after each press of More.
pub fn pages(rig: &Rig, renderer: &Renderer, tree: &mut Tree) -> Vec<Survey> {
    let (mut view, limits) = (crate::app::view(&rig.app), Limits::new(Size::ZERO, rig.size));
    let mut pages = Vec::<Survey>::new();
    tree.diff(&view);

    loop {
        let node = view.as_widget_mut().layout(tree, renderer, &limits);
        let room = Rectangle::with_size(rig.size);
        let place = Place { room, layer: 0, button: None, opening: None };
        let (survey, last) = (Survey::default(), (room, place));
        let mut walk = Walk { survey, place, inner: place, last, layers: 0 };
        view.as_widget_mut().operate(tree, Layout::new(&node), renderer, &mut walk);

        let mut survey = walk.survey;
        measure(&mut survey.texts, tree);
        survey.texts.retain(|text| !text.content.is_empty());

        let words = |it: &Survey| Vec::from_iter(it.texts.iter().map(|it| it.content.clone()));
        if pages.iter().any(|it| words(it) == words(&survey)) || !pages.push_mut(survey).has_more {
            return pages;
        }
    }
}

pub fn of(rig: &Rig, renderer: &Renderer) -> Survey {
    pages(rig, renderer, &mut Tree::empty()).remove(0)
}

/// The widgets' states come in the same order as their texts, and have the paragraphs.
fn measure(texts: &mut [Text], tree: &Tree) {
    use iced::advanced::graphics::text::Paragraph;
    use iced::advanced::text::Paragraph as _;
    use iced::advanced::widget::{text, tree::Tag};

    let mut texts = texts.iter_mut().filter(|it| !it.is_heading).peekable();
    let mut trees = vec![tree];

    while let Some(tree) = trees.pop() {
        trees.extend(tree.children.iter().rev());

        // Those that are behind More have a state, and no text.
        if tree.tag == Tag::of::<text::State<Paragraph>>()
            && let state = tree.state.downcast_ref::<text::State<Paragraph>>()
            && let Some(text) = texts.next_if(|text| text.content == state.content())
        {
            (text.needed, text.size) = (fit::extent(state.raw()), state.raw().size().0);
        }
    }
    assert!(texts.next().is_none(), "a text has no paragraph");
}

impl Survey {
    /// Text that is cut, lies on other text, or is of a smaller size than `least`.
    pub fn faults_of_texts(&self, least: f32) -> Vec<String> {
        let mut faults = Vec::new();

        for (index, text) in self.texts.iter().enumerate() {
            let Text { content, bounds, needed, place, .. } = text;
            let mut fault = |what: &str| faults.push(format!("{content:?} {what}"));

            if needed.width > bounds.width + 1.0 || needed.height > bounds.height + 1.0 {
                fault(&format!("is cut: it takes {needed:.0?} and has {:.0?}", bounds.size()));
            } else if !bounds.is_within(&place.room.expand(1.0)) {
                fault("runs out of its button, its panel or the window");
            } else if text.size < least {
                fault("has shrunk too far to read");
            }

            for other in self.texts[..index].iter().filter(|it| it.place.layer == place.layer) {
                if bounds.shrink(1.0).intersects(&other.bounds.shrink(1.0)) {
                    fault(&format!("overlaps {:?}", other.content));
                }
            }
        }
        faults
    }
}

impl Operation for Walk {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        let outer = std::mem::replace(&mut self.place, self.inner);
        operate(self);
        (self.place, self.inner) = (outer, outer);
    }

    fn container(&mut self, id: Option<&Id>, bounds: Rectangle) {
        let room = self.place.room.intersection(&bounds).unwrap_or_default();
        self.inner = Place { room, ..self.place };

        if id == Some(&Id::new("notice")) {
            self.inner.layer = usize::MAX;
        } else if id == Some(&Id::new("target")) {
            // A button is the container just before its content.
            self.inner.button = Some(self.survey.buttons.len());
            self.survey.buttons.push(self.last);
        }
        self.last = (bounds, self.place);
    }

    fn scrollable(
        &mut self,
        _: Option<&Id>,
        bounds: Rectangle,
        content: Rectangle,
        _: Vector,
        _: &mut dyn Scrollable,
    ) {
        self.layers += 1;
        let opening = self.place.room.intersection(&bounds).unwrap_or_default();
        let room = Rectangle { y: content.y, height: content.height, ..opening };
        self.inner = Place { room, layer: self.layers, opening: Some(opening), ..self.place };
    }

    fn text(&mut self, _: Option<&Id>, bounds: Rectangle, content: &str) {
        let (content, needed, place) = (content.into(), bounds.size(), self.place);
        self.survey.texts.push(Text {
            content,
            bounds,
            needed,
            size: 0.0,
            is_heading: false,
            place,
        });
    }

    fn custom(&mut self, _: Option<&Id>, _: Rectangle, state: &mut dyn Any) {
        if let Some(page) = state.downcast_mut::<Page>() {
            page.turn();
            self.survey.has_more = true;
        } else if let Some(height) = state.downcast_ref::<f32>() {
            let text = self.survey.texts.last_mut().unwrap();
            (text.is_heading, text.size) = (true, height / lettering::CAPITALS);
        }
    }
}
