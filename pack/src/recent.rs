//! Locals and offsets, coded by what the function has just used. Likely ones get the smallest codes.

use crate::format::Stream;

/// Fields are mostly read and written in turn, upwards or downwards.
const STEPS: [isize; 4] = [4, 8, -4, -8];

#[derive(Default)]
pub struct Recent {
    /// The local that points to the function's stack frame, which has the code 0.
    frame: Option<usize>,
    /// Locals from the latest used. Those that are not listed follow in order.
    locals: Vec<usize>,
    offset: usize,
}

impl Recent {
    /// The operand that has this code. It becomes the latest.
    pub fn decode(&mut self, stream: Stream, code: usize) -> usize {
        match (stream, self.frame) {
            (Stream::Frames, _) => *self.frame.insert(code),
            (Stream::Offsets, _) => {
                self.offset = match STEPS.get(code) {
                    Some(&step) => self.offset.wrapping_add_signed(step),
                    None => code - STEPS.len(),
                };
                self.offset
            }
            (_, Some(frame)) if code == 0 => frame,
            _ => {
                while self.locals.len() < code {
                    self.locals.push(self.locals.len());
                }
                let locals = &mut self.locals[..code];
                let mut carried = locals[code - 1];
                locals.iter_mut().for_each(|local| std::mem::swap(local, &mut carried));
                carried
            }
        }
    }

    /// The code of this operand.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn code_of(&self, stream: Stream, operand: usize) -> usize {
        match stream {
            Stream::Frames => operand,
            Stream::Offsets => {
                let step = STEPS.iter().position(|&step| self.offset.checked_add_signed(step) == Some(operand));
                step.unwrap_or(operand + STEPS.len())
            }
            _ if self.frame == Some(operand) => 0,
            _ => 1 + self.locals.iter().position(|&local| local == operand).unwrap_or(operand),
        }
    }
}
