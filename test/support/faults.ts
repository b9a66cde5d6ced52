/** A store with `fault(shelfName, ...args)` awaited before each call of one method. */
export function withFault(store, method, fault) {
  const shelf = (name) =>
    new Proxy(store.shelf(name), {
      get: (real, key) =>
        key === method
          ? (...args) => fault(name, ...args).then(() => real[key](...args))
          : real[key].bind(real),
    });
  return { ...store, shelf };
}

export const outageOf = (broken) => async (shelf) => {
  if (shelf === broken) throw new Error('disk gone');
};
