const POLYNOMIAL = 0xedb88320;

let table: Int32Array | undefined;

function remainderOf(byte: number): number {
  let remainder = byte;
  for (let bit = 0; bit < 8; bit++) remainder = remainder & 1 ? POLYNOMIAL ^ (remainder >>> 1) : remainder >>> 1;
  return remainder;
}

/** The CRC-32 of zip and PNG, which a browser does not offer. `start` is that of any bytes that came before these. */
export function crc32(bytes: Uint8Array, start = 0): number {
  table ??= Int32Array.from({ length: 256 }, (_, byte) => remainderOf(byte));
  const remainders = table;
  let crc = ~start;
  for (let index = 0; index < bytes.length; index++) crc = remainders[(crc ^ bytes[index]!) & 255]! ^ (crc >>> 8);
  return ~crc >>> 0;
}
