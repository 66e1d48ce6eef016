import { workerData } from 'node:worker_threads';
import { Dictionary } from '../core/dictionary/dictionary.ts';
import { giveWayToOtherThreads } from '../disk/priority.ts';
import { problemReply, type Reply } from '../http/problem.ts';
import type { Call } from '../http/route.ts';
import { ROUTES } from './routes/index.ts';

giveWayToOtherThreads();

// Tinypool keeps `workerData[0]` for itself. The dictionaries arrive as plain data, without their class.
const copies: Map<string, Dictionary> = workerData[1];
const dictionaries = new Map([...copies].map(([name, { graph, alphabet }]) => [name, new Dictionary(graph, alphabet)]));

export default async function answer({ id, call }: { id: string; call: Call }): Promise<Reply> {
  try {
    return await ROUTES.find((route) => route.operationId === id)!.slow!(call, dictionaries);
  } catch (error) {
    return problemReply(error);
  }
}
