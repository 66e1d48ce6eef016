// Runs the API's routes with no server. The standalone file starts this script as a worker, so its pages get the same
// answers as the pages of `joggle serve`.
import { BUILT_IN } from '../../core/dictionary/built-in.ts';
import { loadDictionary } from '../../disk/dictionary.ts';
import { problemReply, type Reply } from '../../http/problem.ts';
import { JSON_TYPE } from '../../http/route.ts';
import { ROUTES } from '../routes/index.ts';
import type { WorkerRequest, WorkerResponse } from './backend.ts';

const dictionaries = new Map(BUILT_IN.map((name) => [name, loadDictionary(name)]));

async function replyTo({ method, path, query, type, body }: WorkerRequest): Promise<Reply> {
  try {
    const route = ROUTES.find((one) => one.path === path && one.method === method.toLowerCase())!;
    const call = { query, type, wanted: JSON_TYPE, body };
    return route.quick?.(call, dictionaries) ?? (await route.slow!(call, dictionaries));
  } catch (error) {
    return problemReply(error);
  }
}

addEventListener('message', async ({ data }: MessageEvent<WorkerRequest>) => {
  postMessage({ number: data.number, ...(await replyTo(data)) } satisfies WorkerResponse);
});
