// Chooses the type and encoding of an answer from a request's Accept and Accept-Encoding headers.
import type { Context } from 'hono';
import { accepts } from 'hono/accepts';

/** One item of an Accept header: a media type, which may have wildcards, and its quality from 0 to 1. */
interface AcceptEntry {
  type: string;
  q: number;
}

/**
 * Smaller than any difference between two qualities, so it only breaks ties, in favour of a type that is named exactly.
 */
const COST_OF_A_WILDCARD = 0.0001;

/** The quality that the client gives a type. The most specific entry that covers the type decides it. */
function qualityOf(type: string, entries: readonly AcceptEntry[]): number {
  for (const [wildcards, pattern] of [type, type.replace(/\/.*/, '/*'), '*/*'].entries()) {
    const entry = entries.find((candidate) => candidate.type.toLowerCase() === pattern);
    if (entry) return entry.q - wildcards * COST_OF_A_WILDCARD;
  }
  return 0;
}

/**
 * The type that the client prefers, or '' if it accepts none. Among equals, the first in `types` wins. Hono's own
 * matching can't be used, since it gives the same answer for "any type" as for "none of these", which must be refused.
 */
export function preferredType(context: Context, types: string[]): string {
  return accepts(context, {
    header: 'Accept',
    supports: types,
    default: types[0]!,
    match(entries) {
      const qualities = types.map((type) => qualityOf(type, entries));
      const best = Math.max(...qualities);
      return best > 0 ? types[qualities.indexOf(best)]! : '';
    },
  });
}

export function acceptsGzip(context: Context): boolean {
  const match = (entries: AcceptEntry[]): string => {
    const entry = entries.find(({ type }) => type.toLowerCase() === 'gzip') ?? entries.find(({ type }) => type === '*');
    return entry?.q ? 'gzip' : '';
  };
  return accepts(context, { header: 'Accept-Encoding', supports: ['gzip'], default: '', match }) !== '';
}
