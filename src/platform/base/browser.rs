//! `desktop.rs` says what each item is for.

use iced::futures::StreamExt;
use iced::futures::channel::mpsc;
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::Offset;
use std::task::Waker;
use std::time::Duration;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./exchange.js")]
extern "C" {
    #[wasm_bindgen(js_name = decode)]
    fn decode_as(encoding: &str, bytes: &[u8], is_strict: bool) -> Option<String>;
}

#[wasm_bindgen(raw_module = "./turns.js")]
extern "C" {
    #[wasm_bindgen(js_name = isTurnOver)]
    fn is_turn_over() -> bool;
    #[wasm_bindgen(js_name = onNextTurn)]
    fn on_next_turn(wake: JsValue);
}

/// A browser has the same decoder, and ours would add the tables of every encoding to the download.
pub fn decode(bytes: &[u8]) -> (String, bool) {
    let (encoding, mark) = encoding_rs::Encoding::for_bom(bytes).unwrap_or((encoding_rs::UTF_8, 0));
    let read = |is_strict| decode_as(encoding.name(), &bytes[mark..], is_strict);
    read(true).map_or_else(|| (read(false).unwrap_or_default(), true), |text| (text, false))
}

/// Asking a browser for its time zone takes a good part of a frame, and puts jiff's database of
/// zones into the download. Asking for its offset does neither.
pub fn local_time(time: Timestamp) -> DateTime {
    let date = js_sys::Date::new(&(time.as_millisecond() as f64).into());
    let offset = Offset::from_seconds((-60.0 * date.get_timezone_offset()) as i32);
    offset.unwrap_or(Offset::UTC).to_datetime(time)
}

/// A task that is woken at once runs again before the page can draw or take a key.
pub fn resume(waker: &Waker) {
    let waker = waker.clone();
    if is_turn_over() {
        on_next_turn(Closure::once_into_js(move || waker.wake()));
    } else {
        waker.wake();
    }
}

pub use mpsc::{UnboundedReceiver as Inbox, UnboundedSender as Outbox, unbounded as channel};

pub fn send<T>(outbox: &Outbox<T>, item: T) {
    let _ = outbox.unbounded_send(item);
}

/// A page has no threads. This is a task, which runs as soon as the event in hand is dealt with.
pub fn serve<T: 'static>(
    inbox: Inbox<T>,
    mut work: impl FnMut(Vec<T>) -> Option<Duration> + 'static,
) {
    wasm_bindgen_futures::spawn_local(async move {
        let (mut batches, mut patience) = (inbox.ready_chunks(256), work(Vec::new()));

        loop {
            let batch = match patience {
                Some(time) => wasmtimer::tokio::timeout(time, batches.next()).await,
                None => Ok(batches.next().await),
            };
            let Some(batch) = batch.unwrap_or(Some(Vec::new())) else { return };
            patience = work(batch);
        }
    });
}
