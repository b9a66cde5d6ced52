import type { IncomingMessage, RequestListener } from 'node:http';
import { ApiError } from './api-error.js';
import type { Faults } from './faults.js';

export const API_ROOT = '/api';
const MAX_REQUEST_BYTES = 25 * 1024 * 1024;

export interface Upload {
  /** The n of `files[n]`. */
  id: string;
  filename: string;
  data: Buffer;
}

interface Content {
  body: unknown;
  uploads: Upload[];
}

export interface Request extends Content {
  query: URLSearchParams;
  authorization?: string;
}

export interface Route {
  method: string;
  path: RegExp;
  needsBotToken: boolean;
  /** Takes the path's parameters in order. Returns the JSON answer, or nothing for a 204. */
  handle: (request: Request, ...parameters: string[]) => object | void;
}

/** A request and how it ended. A refused one has Discord's error code and says why. */
export interface Exchange {
  method: string;
  path: string;
  status: number;
  code?: number;
  detail?: string;
}

/** `line` is a method and a path with parameters, such as `GET /channels/:channel`. */
export function route(line: string, handle: Route['handle']): Route {
  const [method = '', path = ''] = line.split(' ');
  const pattern = new RegExp(`^${path.replace(/:\w+/g, '([^/]+)')}$`);
  return { method, path: pattern, needsBotToken: !path.includes(':token'), handle };
}

export function serve(
  routes: Route[],
  token: string,
  faults: Faults,
  report: (exchange: Exchange) => void,
): RequestListener {
  async function run(incoming: IncomingMessage, path: string, query?: string): Promise<object | void> {
    const { authorization } = incoming.headers;
    const request = { ...(await readContent(incoming)), query: new URLSearchParams(query), authorization };
    const found = routes.find((each) => each.method === incoming.method && each.path.test(path));
    if (!found) throw new ApiError('unknownRoute');
    const { method, needsBotToken } = found;
    if (needsBotToken && authorization !== `Bot ${token}`) throw new ApiError('unauthorized');
    const parameters = found.path.exec(path)?.slice(1) ?? [];
    const call = { method, path, needsBotToken, hasUploads: request.uploads.length > 0 };
    return faults.around(call, () => found.handle(request, ...parameters));
  }

  return (incoming, response) => {
    const [address = '', query] = (incoming.url ?? '').split('?');
    const path = address.replace(`${API_ROOT}/v10`, '').replaceAll('%40', '@');
    const finish = (outcome: Omit<Exchange, 'method' | 'path'>, body: object | void, headers = {}): void => {
      response.writeHead(outcome.status, body ? { ...headers, 'content-type': 'application/json' } : {});
      response.end(body ? JSON.stringify(body) : undefined);
      report({ method: incoming.method ?? '', path, ...outcome });
    };
    run(incoming, path, query).then(
      (body) => finish({ status: body ? 200 : 204 }, body),
      (error: unknown) => {
        if (!incoming.complete) return; // The client hung up, so there is nobody to refuse.
        const { status, code, message, body, headers } =
          error instanceof ApiError ? error : new ApiError('sandboxFault', String(error));
        finish({ status, code, detail: message }, body, headers);
      },
    );
  };
}

async function readContent(incoming: IncomingMessage): Promise<Content> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of incoming as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size <= MAX_REQUEST_BYTES) chunks.push(chunk);
  }
  if (size > MAX_REQUEST_BYTES) throw new ApiError('tooLarge');
  const bytes = Buffer.concat(chunks);
  const type = incoming.headers['content-type'] ?? '';
  if (type.startsWith('application/x-www-form-urlencoded'))
    return { body: new URLSearchParams(bytes.toString()), uploads: [] };
  if (!type.startsWith('multipart/')) return { body: parseJson(bytes.toString()), uploads: [] };

  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
  const uploads: Upload[] = [];
  for (const [field, file] of form) {
    if (typeof file === 'string') continue;
    const data = Buffer.from(await file.arrayBuffer());
    uploads.push({ id: field.replace(/\D/g, ''), filename: file.name, data });
  }
  const json = form.get('payload_json');
  return { body: parseJson(typeof json === 'string' ? json : ''), uploads };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text || '{}');
  } catch {
    throw new ApiError('invalidJson');
  }
}
