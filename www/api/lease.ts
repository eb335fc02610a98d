// The garbage collector cannot see into wasm, and finalizers never run during a long loop. So a result only borrows its
// wasm object: those used longest ago are emptied, and since each is a pure function of its settings, one that is wanted
// again is made again.

import { Learner } from "../../pkg/surprisal.js";

interface Slot {
  learner?: Learner;
  bytes: number;
}

/** In order of last use. */
const live = new Set<Slot>();
const empty: Learner[] = [];
let latest: Slot | undefined;
let held = 0;
/** Small at first, so that a loop of fits reuses memory that is still in the processor's cache. */
let budget = 5e4;

/** Fills an empty learner, and gives its size in bytes. */
type Fill = (learner: Learner) => number;

/** Empties others first, so that the new result can take their memory. */
function admit(slot: Slot, fill: Fill): Learner {
  for (const oldest of live) {
    if (held <= budget) break;
    live.delete(oldest);
    held -= oldest.bytes;
    (oldest.learner as Learner).clear();
    empty.push(oldest.learner as Learner);
    oldest.learner = latest = undefined;
  }
  const learner = empty.pop() ?? new Learner();
  try {
    held += slot.bytes = fill(learner);
  } catch (error) {
    // A refusal leaves it fit for use, but an error from elsewhere may not.
    if (Object(error).culprits) empty.push(learner);
    throw error;
  }
  return (slot.learner = learner);
}

/** Calls `fill` now, and gives a function that returns the learner, to use at once and not to keep. */
export function lease(fill: Fill): () => Learner {
  const slot: Slot = { learner: undefined, bytes: 0 };
  function borrow(): Learner {
    // Being wanted again shows that the budget is too small for what the script is really using.
    if (!slot.learner) budget = Math.min(budget + slot.bytes, 1e9);
    const learner = slot.learner ?? admit(slot, fill);
    if (latest !== slot) {
      live.delete(slot);
      live.add((latest = slot));
    }
    return learner;
  }
  borrow();
  return borrow;
}
