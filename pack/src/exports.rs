//! What `www/load.ts` calls. The instance is used once, so nothing is freed.

use std::sync::Mutex;

use lol_alloc::{AssumeSingleThreaded, LeakingAllocator};

// SAFETY: the page gives the instance no threads.
#[global_allocator]
static ALLOCATOR: AssumeSingleThreaded<LeakingAllocator> =
    unsafe { AssumeSingleThreaded::new(LeakingAllocator::new()) };

/// The packed bytes, and then the module.
static BYTES: Mutex<Vec<u8>> = Mutex::new(Vec::new());

/// Where the bytes are, once there is room for this many.
#[unsafe(no_mangle)]
extern "C" fn room(length: usize) -> *mut u8 {
    let mut bytes = BYTES.lock().expect("there is one thread");
    bytes.resize(length, 0);
    bytes.as_mut_ptr()
}

/// Replaces the packed bytes by the module, and gives its length.
#[unsafe(no_mangle)]
extern "C" fn unpack() -> usize {
    let mut bytes = BYTES.lock().expect("there is one thread");
    *bytes = crate::unpack(&bytes);
    bytes.len()
}
