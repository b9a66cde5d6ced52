// JSON in local storage. A browser may refuse it, as some do in a frame; then nothing outlasts the page.

export function load<T>(key: string): T | undefined {
  try {
    return (JSON.parse(localStorage.getItem(key) ?? 'null') as T | null) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Saving `undefined` removes the key. */
export function save(key: string, value: unknown): void {
  try {
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Play goes on without it.
  }
}

/** Calls `listener` when another tab saves under a key. Returns a way to stop. */
export function onSavedElsewhere(key: string, listener: () => void): () => void {
  const onStorage = (event: StorageEvent): void => void (event.key === key && listener());
  addEventListener('storage', onStorage);
  return () => removeEventListener('storage', onStorage);
}
