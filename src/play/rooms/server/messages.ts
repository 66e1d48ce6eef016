import * as z from 'zod';
import { toBoard } from '../../../core/board/given-board.ts';
import { DICE_NAMES } from '../../../core/dice/sets.ts';
import { PRESET_NAMES } from '../../../core/rules/rules.ts';
import { jsonBoard, settings, shared } from '../../../http/inputs.ts';
import { LEVELS } from '../../computer.ts';
import { type ClientMessage, checkRoomSeconds, RoomError } from '../protocol.ts';

const create = z.strictObject({
  ...settings,
  shared,
  rules: z.enum(PRESET_NAMES).optional(),
  dice: z.enum(DICE_NAMES).optional(),
  seconds: z.int().optional(),
  computer: z.enum(LEVELS).optional(),
  rude: z.boolean().optional(),
  seed: z.string().optional(),
  board: jsonBoard.transform((given) => (typeof given === 'string' ? given : toBoard(given).typed!)).optional(),
});

// A field that is unknown, or an `id` or `game` of another type, is ignored: a client may use such fields for itself.
const message = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('join'),
    name: z.string(),
    key: z.string().min(16).max(64),
    token: z.string().optional(),
    create: create.optional(),
  }),
  z.object({
    type: z.literal('word'),
    word: z.string(),
    id: z.string().max(64).optional().catch(undefined),
    game: z.int().optional().catch(undefined),
  }),
  z.object({ type: z.literal('computer'), level: z.enum(LEVELS).nullable() }),
  z.object({ type: z.literal('result'), game: z.int() }),
  z.object({ type: z.enum(['start', 'sheets', 'leave', 'ping']) }),
]) satisfies z.ZodType<ClientMessage>;

export function readMessage(text: string): ClientMessage {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new RoomError('bad-message', 'The message is not valid JSON. Send an object with a "type".');
  }
  const { data, error } = message.safeParse(value);
  if (data?.type === 'join') checkRoomSeconds(data.create?.seconds);
  if (data) return data;
  const { path, message: cause } = error.issues[0]!;
  throw new RoomError('bad-message', `The message's ${path.join('.') || 'form'} is wrong: ${cause.slice(0, 200)}.`);
}
