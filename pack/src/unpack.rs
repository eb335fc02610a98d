//! Streams → a module. It needs to know nothing of wasm's instructions, which the forms spell out.

use lzma_rust2::{LzmaReader, Read};

use crate::format::{Form, Stream, UNFOLDED, WINDOW, put_block, put_number, take, take_block, take_number};
use crate::recent::Recent;

/// A browser swaps in a function's optimized code only between calls, so the work is done in many short ones.
const CHUNK: usize = 4096;

type Streams<'a> = [&'a [u8]; Stream::ALL.len()];

/// The module that `pack` was given.
pub fn unpack(mut packed: &[u8]) -> Vec<u8> {
    join(&Stream::ALL.map(|_| expand(&mut packed)))
}

pub fn join(expanded: &[Vec<u8>]) -> Vec<u8> {
    let mut streams: Streams = Stream::ALL.map(|stream| &expanded[stream as usize][..]);
    let forms = read_forms(streams[Stream::Forms as usize]);

    let (mut module, mut body) = (take_block(&mut streams[Stream::Other as usize]).to_vec(), Vec::new());
    while !streams[Stream::Instructions as usize].is_empty() {
        read_function(&forms, &mut streams, &mut body);
        put_block(&mut module, &body);
    }
    module.extend_from_slice(streams[Stream::Data as usize]);
    module
}

/// Takes one stream off the front.
pub fn expand(packed: &mut &[u8]) -> Vec<u8> {
    let (properties, length) = (take(packed, 1)[0], take_number(packed));
    let mut stream = vec![0; length];
    let reader = LzmaReader::new_with_props(take_block(packed), length as u64, properties, WINDOW, None);
    let mut reader = reader.expect("the stream was written by pack");
    for chunk in stream.chunks_mut(CHUNK) {
        reader.read_exact(chunk).expect("the stream is whole");
    }
    stream
}

fn read_forms(mut table: &[u8]) -> Vec<Form<'_>> {
    let mut forms = Vec::new();
    while let [stream, folded, rest @ ..] = table {
        table = rest;
        forms.push(Form { stream: Stream::ALL[usize::from(*stream)], folded: *folded, prefix: take_block(&mut table) });
    }
    forms
}

#[inline(never)]
fn read_function(forms: &[Form], streams: &mut Streams, body: &mut Vec<u8>) {
    let mut recent = Recent::default();
    body.clear();
    loop {
        let Form { prefix, stream, folded } =
            forms[usize::from(take(&mut streams[Stream::Instructions as usize], 1)[0])];
        // Byte by byte, because copying a slice is a call out of wasm.
        prefix.iter().for_each(|&byte| body.push(byte));
        let operands = &mut streams[stream as usize];
        match stream {
            Stream::Ends => return,
            Stream::Forms | Stream::Instructions | Stream::Data => {}
            Stream::Other | Stream::Floats => body.extend_from_slice(take_block(operands)),
            Stream::Integers | Stream::Longs | Stream::Addresses | Stream::Calls | Stream::Branches => {
                while let [byte] = *take(operands, 1) {
                    body.push(byte);
                    if byte < 0x80 {
                        break;
                    }
                }
            }
            Stream::Reads | Stream::Writes | Stream::Frames | Stream::Offsets => {
                let code = if folded == UNFOLDED { take_number(operands) } else { folded.into() };
                put_number(body, recent.decode(stream, code));
            }
        }
    }
}
