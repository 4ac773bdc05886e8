#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| iced_snake::bench::readers::puzzle(bytes));
