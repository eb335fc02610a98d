import type { ErrorCode, SurprisalError } from "./types";

/** An error of the same shape as those that come from Rust. */
export function failure(code: ErrorCode, message: string, ...culprits: string[]): SurprisalError {
  return Object.assign(new Error(message), { code, culprits });
}
