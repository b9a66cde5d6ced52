import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { vi } from 'vitest';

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

/** A store whose writes all fail once `writes.left` have been made, as if its process had died. Leases are spared. */
export function withWriteLimit(store) {
  const writes = { left: Infinity };
  const count = async (namespace) => {
    if (namespace !== 'leases' && writes.left-- <= 0) throw new Error('killed');
  };
  return { store: withFault(withFault(store, 'set', count), 'delete', count), writes };
}

/** Holds up the next call of a method. `reached` resolves when it is made, and `release` lets it go on. */
export function holdNext(object, method) {
  const real = object[method];
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const reached = new Promise((resolve) => {
    object[method] = async (...args) => {
      object[method] = real;
      resolve();
      await released;
      return real.apply(object, args);
    };
  });
  return { reached, release };
}

/** Lets whatever is not waiting for something run to its end. */
export async function idle() {
  for (let turn = 0; turn < 100; turn++) await setImmediate();
}

/** Has `send` answered late: the next call of a store's method is held until the bot has had to defer. */
export async function answeredLate(bot, method, send) {
  const gate = { pass() {} };
  await bot.restart({ store: withFault(bot.store, method, async (name) => name === 'live' && gate.pass()) });
  const { reached, release } = holdNext(gate, 'pass');
  vi.useFakeTimers({ toFake: ['setTimeout'], shouldClearNativeTimers: true });
  const answer = send();
  await reached.then(idle);
  vi.advanceTimersByTime(1000).useRealTimers();
  await once(bot.sandbox, 'request');
  release();
  return answer;
}
