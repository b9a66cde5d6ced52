import { randomUUID } from 'node:crypto';

/** A field of a form, which is a file if it has a `filename`. */
export interface Part {
  name: string;
  data: string | Uint8Array;
  filename?: string;
  type?: string;
}

/** A form as one buffer. undici would stream it, at several times the cost. */
export function multipart(parts: Part[]): { headers: Record<string, string>; body: Buffer } {
  const boundary = randomUUID();
  const chunks = parts.flatMap(({ name, data, filename, type = 'application/octet-stream' }) => {
    const file = filename === undefined ? '' : `; filename=${quoted(filename)}\r\nContent-Type: ${type}`;
    return [
      `--${boundary}\r\nContent-Disposition: form-data; name=${quoted(name)}${file}\r\n\r\n`,
      data,
      '\r\n',
    ];
  });
  return {
    headers: { 'Content-Type': `multipart/form-data; boundary=${boundary}` },
    body: Buffer.concat(
      [...chunks, `--${boundary}--\r\n`].map((chunk) =>
        typeof chunk === 'string' ? Buffer.from(chunk) : chunk,
      ),
    ),
  };
}

export const partsOf = (form: FormData): Promise<Part[]> =>
  Promise.all(
    Array.from(form, async ([name, value]) =>
      typeof value === 'string'
        ? { name, data: value }
        : {
            name,
            data: new Uint8Array(await value.arrayBuffer()),
            filename: value.name,
            type: value.type || undefined,
          },
    ),
  );

const quoted = (text: string): string => `"${text.replace(/["\r\n]/g, encodeURIComponent)}"`;
