import { setTimeout } from 'node:timers/promises';
import Keyv from 'keyv';
import { pino } from 'pino';
import { expect, test } from 'vitest';
import { MemberIndex } from '../../../src/features/play/tables/member-index.js';
import { Rankings } from '../../../src/features/stats/rankings.js';
import { withFault } from '../../support/faults.js';
import { BOB } from '../../support/service.js';

const log = pino({ level: 'silent' });

test.each(['forget', 'discard'])('a result being counted leaves no row behind a %s', async (deletion) => {
  let reach;
  const reached = new Promise((resolve) => (reach = resolve));
  const store = withFault(storeOn(new Keyv()), 'set', async (namespace) => {
    if (namespace !== 'rankings') return;
    reach();
    await setTimeout(50);
  });
  const index = new MemberIndex(store, log);
  const [totals, stats] = [new TotalsRepository(store, index, log), new StatsRepository(store, index, log)];
  await totals.enrol('10', BOB);

  const counting = totals.count('10', 'daily', '2026-01', [
    { id: 'a', userId: BOB.id, points: 1, won: true },
  ]);
  await reached;
  for (const kept of [totals, stats]) await kept[deletion]('10', BOB.id);
  await counting;
  for (const month of [undefined, '2026-01'])
    expect(await new Rankings(store, log).rows({ guildId: '10', kind: 'daily', month })).toEqual([]);
});
