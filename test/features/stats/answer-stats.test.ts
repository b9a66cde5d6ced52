import { expect, test } from 'vitest';
import { holdNext, idle, withFault } from '../../support/faults.js';
import { BOB, memoryStore, startServices } from '../../support/service.js';

test.each([
  ['/forget', (collections) => collections.forget(BOB.id)],
  ['server’s removal', (collections) => collections.removeServer('10')],
])('a result being counted leaves no row behind a %s', async (_, remove) => {
  const gate = { pass() {} };
  const store = withFault(memoryStore(), 'set', async (name) => name === 'rankings' && gate.pass());
  const { answerStats, rankings, collections } = await startServices({ store });
  await answerStats.enrol('10', BOB);
  const write = holdNext(gate, 'pass');
  const ranking = { guildId: '10', kind: 'daily', month: '2026-01' };
  const counting = answerStats.count(
    ranking,
    [{ id: 'a', userId: BOB.id, points: 1, won: true }],
    () => true,
  );
  await write.reached;
  const removing = remove(collections);
  await idle();
  write.release();
  await Promise.all([counting, removing]);
  expect([await rankings.rows(ranking), await rankings.rows({ ...ranking, month: undefined })]).toEqual([
    [],
    [],
  ]);
});
