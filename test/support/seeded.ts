/** A repeatable stand-in for `crypto.randomInt`. */
export function seeded(seed) {
  let state = (seed % 2147483646) + 1;
  return (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
}
