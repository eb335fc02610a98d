import init from "../pkg/surprisal.js";
import packed from "../pkg/surprisal.packed";
import gzippedUnpacker from "../pkg/unpack.wasm.gz";

/** The exports of the crate in `pack/`. */
interface Unpacker {
  memory: WebAssembly.Memory;
  room(length: number): number;
  unpack(): number;
}

/** The smallest module that needs SIMD: it declares the type of a function that takes a vector. */
const SIMD_PROBE = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 1, 0x7b, 0);

/** Milliseconds of unpacking, after which the page may answer the reader. */
const SLICE = 20;

async function unpacked(): Promise<Uint8Array<ArrayBuffer>> {
  const stream = new Response(gzippedUnpacker).body?.pipeThrough(new DecompressionStream("gzip"));
  const { instance } = await WebAssembly.instantiate(await new Response(stream).arrayBuffer());
  const { memory, room, unpack } = instance.exports as unknown as Unpacker;
  const bytes = (length: number): Uint8Array<ArrayBuffer> => {
    const start = room(length);
    return new Uint8Array(memory.buffer, start, length);
  };
  bytes(packed.length).set(packed);
  for (let began = performance.now(); ; ) {
    const length = unpack();
    if (length) return bytes(length);
    if (performance.now() - began < SLICE) continue;
    // This ends in a task of its own, and unlike a timer it is not held back in a hidden tab.
    await WebAssembly.compile(SIMD_PROBE);
    began = performance.now();
  }
}

async function instantiate(): Promise<void> {
  if (!globalThis.WebAssembly?.validate(SIMD_PROBE) || !globalThis.DecompressionStream) {
    throw new Error(
      "This browser cannot run Surprisal, which needs WebAssembly with SIMD. " +
        "Use Safari 16.4, Chrome 111 or Firefox 113, or anything newer.",
    );
  }
  await init({ module_or_path: await unpacked() });
}

let instance: Promise<void> | undefined;

/** Starts the one wasm instance that every figure and function shares. */
export function loadWasm(): Promise<void> {
  return (instance ??= instantiate());
}
