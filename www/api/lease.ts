// The garbage collector cannot see into wasm, and finalizers never run during a long loop. So a result only borrows its
// wasm object: those used longest ago are freed, and since each is a pure function of its settings, one that is wanted
// again is made again.

import type { Learner } from "../../pkg/surprisal.js";

interface Slot {
  learner?: Learner;
  bytes: number;
}

/** In order of last use. */
const live = new Set<Slot>();
let latest: Slot | undefined;
let held = 0;
/** Small at first, so that a loop of fits reuses memory that is still in the processor's cache. */
let budget = 5e4;

/** Frees first, so that the new object can take the old one's memory. */
function admit(slot: Slot, make: () => Learner): Learner {
  for (const oldest of live) {
    if (held <= budget) break;
    live.delete(oldest);
    held -= oldest.bytes;
    oldest.learner?.free();
    oldest.learner = undefined;
  }
  slot.learner = make();
  slot.bytes = slot.learner.bytes();
  held += slot.bytes;
  latest = undefined;
  return slot.learner;
}

/** Calls `make` now, and gives a function that returns its result, to use at once and not to keep. */
export function lease(make: () => Learner): () => Learner {
  const slot: Slot = { learner: undefined, bytes: 0 };
  function borrow(): Learner {
    // Being wanted again shows that the budget is too small for what the script is really using.
    if (!slot.learner) budget = Math.min(budget + slot.bytes, 1e9);
    const learner = slot.learner ?? admit(slot, make);
    if (latest !== slot) {
      live.delete(slot);
      live.add((latest = slot));
    }
    return learner;
  }
  borrow();
  return borrow;
}
