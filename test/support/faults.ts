/** A store with `fault(namespace, ...args)` awaited before each call of one method. */
export function withFault(store, method, fault) {
  const namespace = (name) =>
    new Proxy(store.namespace(name), {
      get: (real, key) =>
        key === method
          ? (...args) => fault(name, ...args).then(() => real[key](...args))
          : real[key].bind(real),
    });
  return { ...store, namespace };
}

export const outageOf = (broken) => async (namespace) => {
  if (namespace === broken) throw new Error('disk gone');
};
