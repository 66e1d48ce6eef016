import type { Format } from './format.ts';
import { headToHead } from './head-to-head.ts';
import { mixer } from './mixer.ts';
import { seats } from './seats.ts';
import { swiss } from './swiss.ts';

export const PAIRINGS = ['seats', 'mixer', 'head-to-head', 'swiss'] as const;

export type Pairing = (typeof PAIRINGS)[number];

export const FORMATS: Record<Pairing, Format> = { seats, mixer, 'head-to-head': headToHead, swiss };
