//! A module → streams.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use lzma_rust2::{LzmaOptions, LzmaWriter, Write};
use wasmparser::{FunctionBody, Parser, Payload};

use crate::format::{Form, Stream, UNFOLDED, WINDOW, put_block, put_number, take_number};
use crate::recent::Recent;

/// The two forms that every module has: for any bytes at all, and for the end of a function.
const OTHER: Form = Form { prefix: &[], stream: Stream::Other, folded: UNFOLDED };
const END: Form = Form { prefix: &[], stream: Stream::Ends, folded: UNFOLDED };

type Streams = [Vec<u8>; Stream::ALL.len()];

#[derive(Clone, Copy, PartialEq)]
pub enum Effort {
    Quick,
    Full,
}

/// A function's declaration of locals, and then each of its instructions.
type Function<'a> = Vec<&'a [u8]>;

/// Takes a module whose sizes and operands are spelt in the fewest bytes, as wasm-bindgen and wasm-opt spell them.
pub fn pack(module: &[u8], effort: Effort) -> wasmparser::Result<Vec<u8>> {
    let (mut functions, mut code) = (Vec::new(), module.len()..module.len());
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::CodeSectionStart { unchecked_range: range, .. } => {
                // The section starts with a count of its functions.
                let mut bodies = &module[range.start as usize..range.end as usize];
                take_number(&mut bodies);
                code = range.end as usize - bodies.len()..range.end as usize;
            }
            Payload::CodeSectionEntry(body) => functions.push(pieces(module, &body)?),
            _ => {}
        }
    }

    let mut counts = BTreeMap::from([(OTHER, usize::MAX), (END, usize::MAX)]);
    deal(&functions, &mut Streams::default(), &mut |form| {
        counts.entry(form).and_modify(|count| *count = count.saturating_add(1)).or_insert(1);
        Some(0)
    });
    let mut forms: Vec<Form> = counts.keys().copied().collect();
    forms.sort_by_key(|form| Reverse(counts[form]));
    forms.truncate(256);
    // Like forms then have like numbers, which LZMA makes use of.
    forms.sort();

    let mut streams = Streams::default();
    for form in &forms {
        streams[Stream::Forms as usize].extend([form.stream as u8, form.folded]);
        put_block(&mut streams[Stream::Forms as usize], form.prefix);
    }
    put_block(&mut streams[Stream::Other as usize], &module[..code.start]);
    streams[Stream::Data as usize].extend(&module[code.end..]);
    deal(&functions, &mut streams, &mut |form| forms.binary_search(&form).ok().map(|number| number as u8));
    Ok(streams.iter().flat_map(|stream| compress(stream, effort)).collect())
}

fn pieces<'a>(module: &'a [u8], body: &FunctionBody) -> wasmparser::Result<Function<'a>> {
    let mut cuts = vec![body.range().start];
    for operator in body.get_operators_reader()?.into_iter_with_offsets() {
        cuts.push(operator?.1);
    }
    cuts.push(body.range().end);
    Ok(cuts.windows(2).map(|cut| &module[cut[0] as usize..cut[1] as usize]).collect())
}

/// Writes each instruction's form and operand. `number` gives the number of a form that has one.
fn deal<'a>(functions: &[Function<'a>], streams: &mut Streams, number: &mut dyn FnMut(Form<'a>) -> Option<u8>) {
    for function in functions {
        let mut recent = Recent::default();
        for (place, &piece) in function.iter().enumerate() {
            let (length, stream) = split(function, place);
            let (prefix, mut operand) = piece.split_at(length);
            let is_coded = matches!(stream, Stream::Reads | Stream::Writes | Stream::Frames | Stream::Offsets);
            let code = is_coded.then(|| recent.code_of(stream, take_number(&mut operand)));
            let folded = code.filter(|&code| code < codes_to_fold(stream)).map_or(UNFOLDED, |code| code as u8);
            let Some(form) = number(Form { prefix, stream, folded }) else {
                streams[Stream::Instructions as usize].extend(number(OTHER));
                put_block(&mut streams[Stream::Other as usize], piece);
                continue;
            };
            streams[Stream::Instructions as usize].push(form);
            let operands = &mut streams[stream as usize];
            match code {
                Some(code) => {
                    recent.decode(stream, code);
                    if folded == UNFOLDED {
                        put_number(operands, code);
                    }
                }
                None if matches!(stream, Stream::Other | Stream::Floats) => put_block(operands, operand),
                None => operands.extend(operand),
            }
        }
        streams[Stream::Instructions as usize].extend(number(END));
    }
}

/// The length of a piece's prefix, and the stream for the rest.
fn split(function: &Function, place: usize) -> (usize, Stream) {
    let whole = (function[place].len(), Stream::Instructions);
    match *function[place] {
        _ if place == 0 => (0, Stream::Other),
        // br and br_if; br_table; call
        [0x0c | 0x0d, _] => (1, Stream::Branches),
        [0x0e, ..] => (1, Stream::Other),
        [0x10, ..] => (1, Stream::Calls),
        // local.get; the local.tee that keeps the lowered stack pointer; local.set and local.tee
        [0x20, ..] => (1, Stream::Reads),
        [0x22, ..] if place == 4 && function[1][0] == 0x23 => (1, Stream::Frames),
        [0x21 | 0x22, ..] => (1, Stream::Writes),
        // Loads and stores, of numbers and of vectors: an alignment, and then an offset.
        [0x28..=0x3e, _, 0] | [0xfd, 0..=11, _, 0] => whole,
        [0x28..=0x3e, ..] => (2, Stream::Offsets),
        [0xfd, 0..=11, ..] => (3, Stream::Offsets),
        // i32.const, which in four bytes is the address of some data; i64.const; f64.const and v128.const
        [0x41, 0 | 1] => whole,
        [0x41, _, _, _, _] => (1, Stream::Addresses),
        [0x41, ..] => (1, Stream::Integers),
        [0x42, ..] => (1, Stream::Longs),
        [0x44, ..] | [0xfd, 12, ..] => (1, Stream::Floats),
        _ => whole,
    }
}

/// Chosen by trial: each further code that is folded makes the forms less predictable.
fn codes_to_fold(stream: Stream) -> usize {
    match stream {
        Stream::Reads | Stream::Offsets => 4,
        Stream::Writes => 2,
        _ => 0,
    }
}

/// Tries each amount of context that LZMA can give a literal, and keeps the best.
fn compress(stream: &[u8], effort: Effort) -> Vec<u8> {
    let (preset, most_context) = if effort == Effort::Full { (9, 8) } else { (0, 0) };
    let attempt = |lc: u32| {
        let options = LzmaOptions { lc, pb: 0, nice_len: 273, dict_size: WINDOW, ..LzmaOptions::with_preset(preset) };
        let mut writer = LzmaWriter::new_no_header(Vec::new(), &options, false).expect("the options are valid");
        let block = writer.write_all(stream).and_then(|()| writer.finish()).expect("memory takes any write");
        let mut packed = vec![options.get_props()];
        put_number(&mut packed, stream.len());
        put_block(&mut packed, &block);
        packed
    };
    (0..=most_context).map(attempt).min_by_key(Vec::len).unwrap_or_default()
}
