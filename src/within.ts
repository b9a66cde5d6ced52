/** The result, or nothing if it takes longer than `limit`. The work itself goes on. */
export function within<T>(limit: number, pending: Promise<T>): Promise<T | undefined> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<undefined>((resolve) => (timer = setTimeout(resolve, limit, undefined)));
  return Promise.race([pending, late]).finally(() => clearTimeout(timer));
}
