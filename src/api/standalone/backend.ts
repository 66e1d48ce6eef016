// The standalone file has no server. Its requests go to a worker, whose script is packed into the page.
import { Api, ApiError } from '../../web/api.ts';

export interface WorkerRequest {
  /** Pairs the request with its response, since responses may come in another order. */
  number: number;
  method: string;
  path: string;
  query: string;
  type: string;
  body: Uint8Array;
}

export interface WorkerResponse {
  /** The number of the request. */
  number: number;
  status: number;
  headers: Record<string, string>;
  body: string | Uint8Array;
}

/** A route's path needs a base address to make a URL. Nothing is ever sent to this one. */
const NO_SERVER = 'http://joggle.invalid/';

/** `packed` is the script, compressed with gzip and written in base 64. */
async function startWorker(packed: string): Promise<Worker> {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const script = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).blob();
  return new Worker(URL.createObjectURL(new Blob([script], { type: 'text/javascript' })));
}

const cannotRun = (): ApiError =>
  new ApiError(
    'unreachable',
    "This browser can't run Joggle. Open the file in a current Chrome, Edge, Firefox or Safari.",
  );

export class StandaloneApi extends Api {
  override readonly hasServer = false;
  readonly #worker: Promise<Worker>;
  /** For each request in progress, the function that takes its response. It gets none if the worker fails. */
  readonly #waiting = new Map<number, (response?: WorkerResponse) => void>();
  #requestCount = 0;
  #hasFailed = false;

  constructor(packedWorker: string) {
    super(NO_SERVER);
    this.#worker = startWorker(packedWorker).then((worker) => {
      worker.onmessage = ({ data }: MessageEvent<WorkerResponse>) => this.#waiting.get(data.number)!(data);
      worker.onerror = () => {
        this.#hasFailed = true;
        for (const settle of this.#waiting.values()) settle();
      };
      return worker;
    });
  }

  protected override async send(url: URL, init: RequestInit): Promise<Response> {
    const request = new Request(url, init);
    const body = new Uint8Array(await request.arrayBuffer());
    const worker = await this.#worker.catch(() => undefined);
    if (!worker || this.#hasFailed) throw cannotRun();
    const number = this.#requestCount++;
    const type = request.headers.get('content-type') ?? '';
    const message = { number, method: request.method, path: url.pathname, query: url.search.slice(1), type, body };
    const response = await new Promise<WorkerResponse | undefined>((resolve) => {
      this.#waiting.set(number, resolve);
      worker.postMessage(message satisfies WorkerRequest);
    });
    this.#waiting.delete(number);
    if (!response) throw cannotRun();
    return new Response(response.body as BodyInit, response);
  }
}
