// How every page calls its server.
import type { Alphabet } from '../core/letters/alphabet.ts';
import { recall, remember } from './storage.ts';

export interface DictionaryInfo {
  name: string;
  alphabet: Alphabet;
}

export interface PageProps {
  api: Api;
  dictionaries: DictionaryInfo[];
}

export const RETRY_AFTER_MS = 1_500;
/** A file may have to be made or read, and then cross a slow network. */
const FILE_TIMEOUT_MS = 180_000;

/** A refusal by the server or, with a `status` of 0, no answer from it. The message is fit to show to the user. */
export class ApiError extends Error {
  readonly code: string;
  readonly status: number;

  constructor(code: string, message: string, status = 0) {
    super(message);
    this.code = code;
    this.status = status;
  }

  get isUnanswered(): boolean {
    return this.status === 0;
  }

  /** Whether the fault is in the network or the server, and not in the request, which may therefore succeed later. */
  get isTemporary(): boolean {
    return this.isUnanswered || this.status >= 500;
  }

  /** A wrong key is worth retrying too, because opening a new link gives the page a new key without a reload. */
  get isWorthRetrying(): boolean {
    return this.isTemporary || this.status === 401;
  }
}

interface RequestOptions {
  /** By default POST if there is a body, and GET if there is none. */
  method?: 'PUT';
  timeoutMs?: number;
  signal?: AbortSignal;
}

/** The server's routes, as the pages call them. */
export class Api {
  /** The server's address, which ends with a slash. */
  readonly server: string;
  /** False in the standalone file, which therefore offers no rooms and no links to share. */
  readonly hasServer: boolean = true;
  /** A network that goes silent gives no error, so every request has a time limit. */
  protected readonly timeoutMs: number = 30_000;

  constructor(server: string) {
    this.server = server;
  }

  /** The secret that some servers ask for. The browser keeps it until the tab is closed. */
  get token(): string | undefined {
    return recall<string>(`token ${this.server}`, 'tab');
  }

  set token(token: string) {
    remember(`token ${this.server}`, token, 'tab');
  }

  protected headers(): Record<string, string> {
    return this.token ? { authorization: `Bearer ${this.token}` } : {};
  }

  /** What to say if the server does not answer. `status` is that of whatever answered in its place, such as a proxy. */
  protected describeSilence(status?: number): string {
    if (status) return `The server answered ${status}. Try again.`;
    const isOtherSite = new URL(this.server).origin !== location.origin;
    return `The server does not answer. Check that it is running${isOtherSite ? `, and that it allows pages from ${location.origin}` : ''}.`;
  }

  protected send(url: URL, request: RequestInit): Promise<Response> {
    return fetch(url, request);
  }

  async #call<T>(kind: 'json' | 'blob', path: string, body: object | undefined, options: RequestOptions): Promise<T> {
    const isForm = body instanceof FormData;
    const { method = body ? 'POST' : 'GET', timeoutMs = isForm ? FILE_TIMEOUT_MS : this.timeoutMs, signal } = options;
    const controller = new AbortController();
    const stop = (): void => controller.abort();
    const timer = setTimeout(stop, timeoutMs);
    signal?.addEventListener('abort', stop);
    let response: Response | undefined;
    try {
      response = await this.send(new URL(path, this.server), {
        method,
        headers: { ...this.headers(), ...(body && !isForm && { 'content-type': 'application/json' }) },
        body: isForm ? body : JSON.stringify(body),
        // A browser lets one request at a time use an address's cache entry, so one tab's poll would hold up another's.
        cache: 'no-store',
        signal: controller.signal,
      });
      if (response.ok) return await response[kind]();
      const { code = 'failed', detail = this.describeSilence(response.status) } = await response.json();
      throw new ApiError(code, detail, response.status);
    } catch (error) {
      if (error instanceof ApiError) throw error;
      throw new ApiError('unreachable', this.describeSilence(response?.ok ? undefined : response?.status));
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', stop);
    }
  }

  /** `body` is sent as JSON, unless it is a form. */
  json<T>(path: string, body?: object, options: RequestOptions = {}): Promise<T> {
    return this.#call('json', path, body, options);
  }

  file(path: string, body?: object): Promise<Blob> {
    return this.#call('blob', path, body, { timeoutMs: FILE_TIMEOUT_MS });
  }
}
