// A graph's labels and references, packed small and unpacked again. core/kernels/pack.as.ts does the work.

import { type Kernel, startKernel } from '../../kernels/start.ts';
import { MAX_WORD_LENGTH } from '../../letters/letters.ts';
import { damaged, faultOf, MOST_BYTES_AN_ARC } from '../encoding.ts';

interface Packer extends Kernel {
  prepare(maxDepth: number): void;
  reserve(bytes: number): number;
  pack(streams: number, labels: number, body: number): number;
  unpack(streams: number, labels: number, body: number, bodySize: number): number;
}

/** In a wide alphabet, a letter may take two arcs. */
const MAX_DEPTH = 2 * MAX_WORD_LENGTH;

/**
 * The worst case. The coder never gives a bit odds longer than 512 to 1, so a bit costs at most 9 bits. An arc has nine
 * such bits, and a reference to one node among millions.
 */
const MOST_PACKED_BYTES_AN_ARC = 14;
const CLOSING_BYTES = 7;

/**
 * The best case. The coder is never surer of a bit than 512 to 1, so each of a label's eight bits takes some space, and
 * one packed byte holds fewer than 400 arcs.
 */
const MOST_ARCS_A_PACKED_BYTE = 400;

/** A new packer, and the address of `input` in its memory. */
function packerWith(input: Uint8Array): [Packer, number] {
  const packer = startKernel<Packer>('pack');
  packer.prepare(MAX_DEPTH);
  const address = packer.reserve(input.length);
  new Uint8Array(packer.memory.buffer).set(input, address);
  return [packer, address];
}

/** `arcs` includes the root's arc, which has no label. */
export function pack(streams: Uint8Array, arcs: number): Uint8Array {
  const [packer, streamsAt] = packerWith(streams);
  const bodyAt = packer.reserve(arcs * MOST_PACKED_BYTES_AN_ARC + CLOSING_BYTES);
  const size = packer.pack(streamsAt, arcs - 1, bodyAt);
  if (size < 0) throw faultOf(size);
  return new Uint8Array(packer.memory.buffer, bodyAt, size).slice();
}

/**
 * Time and memory are in proportion to `arcs`, even for a damaged body. The caller must still check that the result is
 * a valid graph.
 */
export function unpack(body: Uint8Array, arcs: number): Uint8Array {
  const isTooShort = arcs > body.length * MOST_ARCS_A_PACKED_BYTE;
  const isTooLong = body.length > arcs * MOST_PACKED_BYTES_AN_ARC + CLOSING_BYTES;
  if (isTooShort || isTooLong) throw damaged('its size is wrong');
  const [packer, bodyAt] = packerWith(body);
  const streamsAt = packer.reserve(arcs * MOST_BYTES_AN_ARC);
  const size = packer.unpack(streamsAt, arcs - 1, bodyAt, body.length);
  if (size < 0) throw faultOf(size);
  return new Uint8Array(packer.memory.buffer, streamsAt, size).slice();
}
