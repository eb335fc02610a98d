//! What `www/load.ts` calls. The instance is used once, so nothing is freed.

use std::sync::{Mutex, MutexGuard};

use lol_alloc::{AssumeSingleThreaded, LeakingAllocator};

use crate::unpack::{expand, join};

// SAFETY: the page gives the instance no threads.
#[global_allocator]
static ALLOCATOR: AssumeSingleThreaded<LeakingAllocator> =
    unsafe { AssumeSingleThreaded::new(LeakingAllocator::new()) };

struct Work {
    /// The packed bytes, and in the end the module.
    bytes: Vec<u8>,
    read: usize,
    streams: Vec<Vec<u8>>,
}

fn work() -> MutexGuard<'static, Work> {
    static WORK: Mutex<Work> = Mutex::new(Work { bytes: Vec::new(), read: 0, streams: Vec::new() });
    WORK.lock().expect("there is one thread")
}

/// Where the bytes are, once there is room for this many.
#[unsafe(no_mangle)]
extern "C" fn room(length: usize) -> *mut u8 {
    let bytes = &mut work().bytes;
    bytes.resize(length, 0);
    bytes.as_mut_ptr()
}

/// Does a slice of the work. Gives the module's length once it is whole, and 0 until then.
#[unsafe(no_mangle)]
extern "C" fn unpack() -> usize {
    let Work { bytes, read, streams } = &mut *work();
    let mut rest = &bytes[*read..];
    if rest.is_empty() {
        *bytes = join(streams);
        return bytes.len();
    }
    streams.push(expand(&mut rest));
    *read = bytes.len() - rest.len();
    0
}
