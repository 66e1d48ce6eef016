// The build of the standalone page gives these files as their bytes.
declare module '*.dawg' {
  const bytes: Uint8Array;
  export default bytes;
}

declare module '*.txt' {
  const bytes: Uint8Array;
  export default bytes;
}
