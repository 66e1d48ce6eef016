// How the Play, Solve and Score pages call the HTTP API.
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

/** An error that the server answered with, or the failure to reach it. The message is fit to show to the user. */
export class ApiError extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

/** How long the server may take to begin its answer. An upload must first be sent, perhaps over a slow network. */
const TIMEOUT_MS = { upload: 180_000, other: 30_000 };

/** The server's routes, as the pages call them. */
export class Api {
  /** The server's address, which ends with a slash. */
  readonly server: string;
  /** False in the standalone file, which therefore offers no rooms and no links to share. */
  readonly hasServer: boolean = true;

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

  protected async send(url: URL, request: RequestInit): Promise<Response> {
    // On a network that has gone silent, a request would otherwise wait for many minutes.
    const waiting = new AbortController();
    const timer = setTimeout(() => waiting.abort(), TIMEOUT_MS[request.body instanceof FormData ? 'upload' : 'other']);
    try {
      return await fetch(url, { ...request, signal: waiting.signal });
    } catch {
      const isOtherSite = url.origin !== location.origin;
      throw new ApiError(
        'unreachable',
        `The server does not answer. Check that it is running${isOtherSite ? `, and that it allows pages from ${location.origin}` : ''}.`,
      );
    } finally {
      clearTimeout(timer);
    }
  }

  async call(path: string, body?: object | FormData): Promise<Response> {
    const isJson = body !== undefined && !(body instanceof FormData);
    const headers = {
      ...(this.token && { authorization: `Bearer ${this.token}` }),
      ...(isJson && { 'content-type': 'application/json' }),
    };
    const request = {
      method: body ? 'POST' : 'GET',
      headers,
      body: isJson ? JSON.stringify(body) : (body as FormData | undefined),
    };
    const response = await this.send(new URL(path, this.server), request);
    if (response.ok) return response;
    const problem = await response.json().catch(() => ({}));
    throw new ApiError(
      problem.code ?? 'failed',
      problem.detail ?? `The server answered ${response.status}. Try again.`,
    );
  }

  async json<T>(path: string, body?: object | FormData): Promise<T> {
    return (await this.call(path, body)).json();
  }
}
