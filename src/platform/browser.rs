//! What surrounds the game in a web page. `desktop.rs` says what each item is for, and the
//! scripts are in `resources/web/scripts`.

use super::arrival::Arrival;
use crate::disk::Files;
use crate::format;
use crate::store::backup::Backup;
use crate::store::{self, Home};
use iced::Task;
use iced::futures::channel::mpsc;
use iced::futures::{Stream, stream};
use std::path::PathBuf;
use wasm_bindgen::prelude::*;

pub const CAN_QUIT: bool = false;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    #[wasm_bindgen(js_name = isTouchFirst)]
    pub fn is_touch_first() -> bool;
    #[wasm_bindgen(js_name = isApple)]
    pub fn is_apple() -> bool;
    #[wasm_bindgen(js_name = hasStorageApart)]
    pub fn has_storage_apart() -> bool;
    pub fn languages() -> Vec<String>;
    #[wasm_bindgen(js_name = declareLanguage)]
    pub fn declare_language(tag: &str);
    #[wasm_bindgen(js_name = hasFullScreen)]
    pub fn has_full_screen() -> bool;
    #[wasm_bindgen(js_name = isFullScreen)]
    fn fills_screen() -> bool;
    #[wasm_bindgen(js_name = toggleFullScreen)]
    fn toggle_filling_screen();
    #[wasm_bindgen(js_name = askForText)]
    pub fn ask_for_text(label: &str, current: &str) -> Option<String>;
    pub fn announce(text: &str);
    #[wasm_bindgen(js_name = speak)]
    fn speak_text(text: &str);
    #[wasm_bindgen(js_name = prefersReducedMotion)]
    pub fn prefers_reduced_motion() -> bool;
    /// The game cannot go on.
    #[wasm_bindgen(js_name = reportFailure)]
    pub fn report_failure(report: &str);
}

#[wasm_bindgen(raw_module = "./address.js")]
extern "C" {
    pub fn site() -> Option<String>;
    #[wasm_bindgen(js_name = holdBackButton)]
    pub fn hold_back_button(is_held: bool);
    #[wasm_bindgen(js_name = onLink)]
    fn on_link(open: JsValue);
    #[wasm_bindgen(js_name = onBack)]
    fn on_back(go_back: JsValue);
}

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(js_name = onOtherTabWrote)]
    fn on_other_tab_wrote(follow: JsValue);
}

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    #[wasm_bindgen(js_name = waitsForTap)]
    pub fn sound_waits_for_tap() -> bool;
}

#[wasm_bindgen(raw_module = "./exchange.js")]
extern "C" {
    #[wasm_bindgen(js_name = share)]
    async fn share_text(text: String) -> JsValue;
    #[wasm_bindgen(js_name = paste)]
    async fn paste_text() -> JsValue;
    #[wasm_bindgen(js_name = onDrop)]
    fn on_drop(open: JsValue);
    /// Offers `text` as a file of this name.
    fn download(name: &str, text: &str);
    async fn pick(extension: String) -> JsValue;

    type Picked;
    #[wasm_bindgen(method, getter)]
    fn name(this: &Picked) -> String;
    #[wasm_bindgen(method, getter)]
    fn bytes(this: &Picked) -> Vec<u8>;
}

pub fn speak(speech: impl FnOnce() -> String) {
    speak_text(&speech());
}

pub fn is_full_screen(_: iced::window::Id) -> Task<bool> {
    Task::done(fills_screen())
}

pub fn toggle_full_screen<Message>() -> Task<Message> {
    toggle_filling_screen();
    Task::none()
}

pub fn share(text: String) -> Task<()> {
    Task::perform(share_text(text), |is_copied| is_copied.is_truthy().then_some(()))
        .and_then(Task::done)
}

pub fn paste() -> Task<Option<String>> {
    Task::perform(paste_text(), |text| text.as_string()).and_then(|text| Task::done(Some(text)))
}

pub fn keep_backup(backup: &Backup, _: &Home, path: PathBuf) -> Result<PathBuf, store::Error> {
    let name = crate::text::file(&path);
    download(&name, &format::encode(backup));
    Ok(name.into())
}

pub async fn choose_backup(_: &Home) -> Option<PathBuf> {
    let picked = pick(".json".into()).await;
    let picked: &Picked = picked.is_object().then(|| picked.unchecked_ref())?;
    Some(Files.lend(&picked.name(), picked.bytes()))
}

pub fn arrivals() -> impl Stream<Item = Arrival> {
    let (links, receiver) = mpsc::unbounded();
    let files = links.clone();
    let sender_of = |arrival: fn() -> Arrival| {
        let sender = links.clone();
        Closure::<dyn Fn()>::new(move || drop(sender.unbounded_send(arrival()))).into_js_value()
    };
    on_back(sender_of(|| Arrival::Back));
    on_other_tab_wrote(sender_of(|| Arrival::OtherTabWrote));

    let link = move |code: String| drop(links.unbounded_send(Arrival::Link(code)));
    let file = move |name: String, bytes: Vec<u8>| {
        let _ = files.unbounded_send(Arrival::Dropped(Files.lend(&name, bytes)));
    };
    on_link(Closure::<dyn Fn(String)>::new(link).into_js_value());
    on_drop(Closure::<dyn Fn(String, Vec<u8>)>::new(file).into_js_value());
    receiver
}

/// A page is never asked. It loses the focus before it goes, which saves the run.
pub fn quit_signals() -> impl Stream<Item = ()> {
    stream::empty()
}
