import { setImmediate } from 'node:timers/promises';

/** Visits thousands of items without holding players up. Those visited `together` share their waits for the store. */
export async function sweep<T>(
  items: AsyncIterable<T> | Iterable<T>,
  visit: (item: T) => unknown,
  together = 1,
): Promise<void> {
  const batch: T[] = [];
  async function flush(): Promise<void> {
    await Promise.all(batch.splice(0).map(visit));
    // SQLite never yields by itself.
    await setImmediate();
  }
  for await (const item of items) if (batch.push(item) === together) await flush();
  if (batch.length > 0) await flush();
}

export async function toArray<T>(items: AsyncIterable<T>): Promise<T[]> {
  const all: T[] = [];
  for await (const item of items) all.push(item);
  return all;
}
