import { z } from 'zod';
import { UnreadableValue } from './adapter.js';
import type { Namespace } from './store.js';

/** A stored value that fits its schema, nothing if it is absent, or else what is wrong with it. An outage throws. */
export async function readValue<T>(
  namespace: Namespace,
  key: string,
  schema: Pick<z.ZodType<T>, 'safeParse'>,
): Promise<T | UnreadableValue | undefined> {
  try {
    const value = await namespace.get(key);
    if (value === undefined) return undefined;
    const { data, error } = schema.safeParse(value);
    return error ? new UnreadableValue(z.prettifyError(error), JSON.stringify({ value })) : data;
  } catch (error) {
    if (error instanceof UnreadableValue) return error;
    throw error;
  }
}
