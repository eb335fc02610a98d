import init from "../pkg/surprisal.js";
import gzipped from "../pkg/surprisal_bg.wasm.gz";

/** The smallest module that needs SIMD: it declares the type of a function that takes a vector. */
const SIMD_PROBE = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 1, 0x7b, 0);

async function instantiate(): Promise<void> {
  if (!globalThis.WebAssembly?.validate(SIMD_PROBE) || !globalThis.DecompressionStream) {
    throw new Error(
      "This browser cannot run Surprisal, which needs WebAssembly with SIMD. " +
        "Use Safari 16.4, Chrome 111 or Firefox 113, or anything newer.",
    );
  }
  const unpacked = new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"));
  await init({ module_or_path: await new Response(unpacked).arrayBuffer() });
}

let instance: Promise<void> | undefined;

/** Starts the one wasm instance that every figure and function shares. */
export function loadWasm(): Promise<void> {
  return (instance ??= instantiate());
}
