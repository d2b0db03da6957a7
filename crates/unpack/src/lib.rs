//! A small WebAssembly module that unpacks the large one, `lifeteach-web`.
//!
//! LZMA makes that module a fifth smaller than gzip does, but gzip is all that browsers can undo.
//!
//! This crate is a part of the `lifeteach` program and offers nothing to other programs.

use lzma_rust2::{Action, LzmaStream, Status};
use wasm_bindgen::prelude::wasm_bindgen;

const CHUNK: usize = 1 << 16;

/// The contents of an `.lzma` file, or nothing if it is damaged. The library's `Read` would be
/// shorter to call, but the errors of `std::io` make the module far larger.
#[wasm_bindgen]
pub fn unpack(mut packed: &[u8]) -> Option<Vec<u8>> {
    let mut stream = LzmaStream::new_mem_limit(u32::MAX, None);
    let (mut bytes, mut chunk) = (Vec::new(), vec![0; CHUNK]);
    loop {
        let done = stream.process(packed, &mut chunk, Action::Finish).ok()?;
        packed = &packed[done.bytes_consumed..];
        bytes.extend_from_slice(&chunk[..done.bytes_produced]);
        if done.status == Status::StreamEnd {
            return Some(bytes);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// 100,000 times `X`, as liblzma packs it.
    const PACKED: &[u8] = b"\
        \x5d\x00\x00\x04\x00\xff\xff\xff\xff\xff\xff\xff\xff\x00\x2c\x6f\xfb\xbf\xfe\xa3\
        \xb1\x5e\xe5\xf8\x3f\xb2\xaa\x26\x55\xf8\x68\x70\x41\x70\x15\x0f\x8d\xfd\x1e\x4c\
        \x1b\x8a\x42\xb7\x19\xf4\x69\x18\x71\xae\x66\x23\x8a\x8a\x4d\x2f\xa3\x0d\xd9\x7f\
        \xa6\xe3\x8c\x23\x11\x53\xe0\x59\x18\xc5\x75\x8a\xe2\x77\xf8\xb6\x94\x7f\x0c\x6a\
        \xc0\xde\x74\x49\x64\xe2\xe9\x5c\x53\xb2\x04\xd6\xb1\xf6\x44\xb5\x5b\xff\xff\xb9\
        \xaa\x00\x00";

    #[test]
    fn a_whole_file_is_unpacked_and_a_part_of_one_is_not() {
        assert_eq!(unpack(PACKED), Some(vec![b'X'; 100_000]));
        assert!((0..PACKED.len() - 8).all(|length| unpack(&PACKED[..length]).is_none()));
    }
}
