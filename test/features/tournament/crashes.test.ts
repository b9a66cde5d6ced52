import { expect, test } from 'vitest';
import { MINUTE } from '../../../src/core/rules/durations.js';
import { withWriteLimit } from '../../support/faults.js';
import { ANN, BOB, CAT, memoryStore } from '../../support/service.js';
import { sorted } from '../../support/stores.js';
import { startTournament } from '../../support/tournament.js';

const started = async (t) => t.organise('start').then(() => t.open());

/** Each prepares a state, and gives the operation that is cut short, with the result that it must lead to. */
const OPERATIONS = {
  'the start of a round': async (t) => [() => t.organise('start'), undefined],
  async 'the end of a game'(t) {
    const [game] = await started(t);
    await t.passOut(game, 5);
    return [() => t.act(game, 1, 'pass'), 'played'];
  },
  async 'a forfeit'(t) {
    await started(t);
    t.time.skip(10 * MINUTE);
    return [() => t.settle(t.jobs.resume()), 'forfeit'];
  },
  async 'a removal'(t) {
    const [game] = await started(t);
    return [() => t.organise('remove', game.players[0]), 'forfeit'];
  },
  async 'a result by hand'(t) {
    await started(t);
    return [() => t.finishRound(), 'entered'];
  },
  async '/forget'(t) {
    const [game] = await started(t);
    return [
      () => t.settle(t.privacy.forget(t.as(game.players[0]))),
      expect.stringMatching(/forfeit|resigned/),
    ];
  },
};

test.each(Object.keys(OPERATIONS))(
  'after a crash at any write of %s, there is one game and one result',
  async (name) => {
    const { store, writes } = withWriteLimit(memoryStore());
    const t = await startTournament([ANN, BOB, CAT], {}, { store, faulty: true });
    t.privacy.platform.checkRateLimit = async () => undefined;
    const [operation, type] = await OPERATIONS[name](t);
    const restore = store.snapshot();
    const count = async (namespace) => (await sorted(store.namespace(namespace).keys())).length;

    for (let written = 0, crashed = true; crashed; written++) {
      restore();
      writes.left = written;
      await operation().catch(() => {});
      await t.settled();
      crashed = writes.left < 0;
      writes.left = Infinity;
      await t.settle(t.jobs.resume());
      // Someone who was told that it failed tries again.
      await operation().catch(() => {});

      const { rounds, notices } = await t.stored();
      expect([rounds.length, rounds[0][0].result?.type, notices]).toEqual([1, type, []]);
      expect(rounds[0][0].thread.state).toBe(type ? 'over' : 'playing');
      expect([await count('live'), await count('finished')]).toEqual(type ? [0, 1] : [1, 0]);
      expect(crashed || written > 1).toBe(true);
    }
  },
);
