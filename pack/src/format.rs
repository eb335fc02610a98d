//! A packed module is its streams, in the order of [`Stream::ALL`]. Each is LZMA's properties byte, its length, and a
//! block of its compressed bytes.

/// No stream looks further back than this.
pub const WINDOW: u32 = 1 << 19;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stream {
    /// The forms that this module uses most: for each, its stream, its `folded` and a block of its prefix.
    Forms,
    /// A form's number for each instruction.
    Instructions,
    /// All that follows the code.
    Data,
    // The operands in these are blocks.
    /// All that precedes the code, and then whatever fits no form.
    Other,
    Floats,
    // These hold whole numbers as the module spells them.
    Integers,
    Longs,
    Addresses,
    Calls,
    Branches,
    // These hold the codes of [`Recent`](crate::recent::Recent).
    Reads,
    Writes,
    Frames,
    Offsets,
    /// Has no bytes: a form of this stream ends a function.
    Ends,
}

impl Stream {
    pub const ALL: [Stream; 15] = {
        use Stream::*;
        [
            Forms,
            Instructions,
            Data,
            Other,
            Floats,
            Integers,
            Longs,
            Addresses,
            Calls,
            Branches,
            Reads,
            Writes,
            Frames,
            Offsets,
            Ends,
        ]
    };
}

/// An instruction, less the operand that it takes from a stream.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Form<'a> {
    pub prefix: &'a [u8],
    /// `Instructions`, where the prefix is all there is.
    pub stream: Stream,
    /// A code so common that the form stands for it too, or else [`UNFOLDED`].
    pub folded: u8,
}

pub const UNFOLDED: u8 = u8::MAX;

/// Takes an unsigned LEB128 number off the front.
pub fn take_number(bytes: &mut &[u8]) -> usize {
    let (mut number, mut shift) = (0, 0);
    loop {
        let byte = take(bytes, 1)[0];
        number |= usize::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return number;
        }
        shift += 7;
    }
}

pub fn put_number(bytes: &mut Vec<u8>, mut number: usize) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

#[inline(always)]
pub fn take<'a>(bytes: &mut &'a [u8], count: usize) -> &'a [u8] {
    let (taken, rest) = bytes.split_at(count);
    *bytes = rest;
    taken
}

/// A block is a length, and that many bytes.
pub fn take_block<'a>(bytes: &mut &'a [u8]) -> &'a [u8] {
    let length = take_number(bytes);
    take(bytes, length)
}

pub fn put_block(bytes: &mut Vec<u8>, block: &[u8]) {
    put_number(bytes, block.len());
    bytes.extend_from_slice(block);
}
