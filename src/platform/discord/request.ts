import { STATUS_CODES } from 'node:http';
import type { ResponseLike, RESTOptions } from 'discord.js';
import { type Dispatcher, getGlobalDispatcher, Headers, util } from 'undici';
import { multipart, partsOf } from './multipart.js';

/** Makes a request for discord.js, whose own way passes forms and responses through streams. */
export const request: RESTOptions['makeRequest'] = async (url, { method, headers, body, signal }) => {
  const form = body instanceof FormData ? multipart(await partsOf(body)) : undefined;
  const { origin, pathname, search } = new URL(url);
  const options = {
    origin,
    path: pathname + search,
    method,
    headers: { ...headers, ...form?.headers },
    body: form?.body ?? (body instanceof URLSearchParams ? body.toString() : body),
  };
  return new Promise((resolve, reject) => {
    getGlobalDispatcher().dispatch(options as Dispatcher.DispatchOptions, collect(resolve, reject, signal));
  });
};

function collect(
  resolve: (response: ResponseLike) => void,
  reject: (error: Error) => void,
  signal?: AbortSignal | null,
): Dispatcher.DispatchHandlers {
  const chunks: Buffer[] = [];
  let status = 0;
  let headers: Headers;
  return {
    onConnect(abort) {
      if (signal?.aborted) abort(signal.reason as Error);
      else signal?.addEventListener('abort', () => abort(signal.reason as Error));
    },
    onHeaders(code, raw) {
      [status, headers] = [code, new Headers(util.parseHeaders(raw))];
      return true;
    },
    onData: (chunk) => chunks.push(chunk) > 0,
    onComplete: () => resolve(responseOf(status, headers, Buffer.concat(chunks))),
    onError: reject,
  };
}

function responseOf(status: number, headers: Headers, bytes: Buffer): ResponseLike {
  const text = (): Promise<string> => Promise.resolve(bytes.toString());
  return {
    status,
    statusText: STATUS_CODES[status] ?? '',
    ok: status >= 200 && status < 300,
    headers,
    body: null,
    bodyUsed: false,
    text,
    json: () => text().then(JSON.parse),
    arrayBuffer: () => Promise.resolve(new Uint8Array(bytes).buffer),
  };
}
