// What the bundler makes of files that are not code.

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.gz" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "*.packed" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
