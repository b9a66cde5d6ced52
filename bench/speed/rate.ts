import { percentile, show } from './figures.js';
import { midgamePositions } from './positions.js';
import { SeededGames } from './seeded-games.js';

const UNLIMITED_BOT = new URL('unlimited-bot.js', import.meta.url);
const P99_LIMIT = 250;
const FIRST_RATE = 40;
const SECONDS_AT_A_RATE = 6;
const GROWTH = 1.5;
const BISECTIONS = 3;

/** Searches for the most moves a second that one process serves promptly, with Discord's limit on requests lifted. */
export async function benchRate(): Promise<void> {
  const positions = await midgamePositions();
  const games = await SeededGames.open();
  games.rig.sandbox.faults.requestsASecond = Infinity;
  console.log('Rate: no limit on requests, on SQLite');
  const bot = await games.rig.startBot({}, UNLIMITED_BOT);

  async function p99At(rate: number): Promise<number> {
    const timings = await games.playAt(rate, await games.seat(positions, rate * SECONDS_AT_A_RATE));
    return percentile(
      timings.map(({ posted }) => posted),
      99,
    );
  }

  async function keepsUp(rate: number): Promise<boolean> {
    const cpuBefore = bot.cpuTime();
    const p99 = await p99At(rate);
    show(
      `${rate} moves a second, CPU time a move`,
      (bot.cpuTime() - cpuBefore) / (rate * SECONDS_AT_A_RATE),
      'ms',
    );
    show(`${rate} moves a second, p99 to the board`, p99, 'ms');
    return p99 < P99_LIMIT;
  }

  // The first rounds warm the bot up.
  await p99At(FIRST_RATE);
  await p99At(FIRST_RATE);
  let [kept, missed] = [0, FIRST_RATE];
  while (await keepsUp(missed)) [kept, missed] = [missed, Math.round(missed * GROWTH)];
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = Math.round((kept + missed) / 2);
    if (await keepsUp(middle)) kept = middle;
    else missed = middle;
  }
  show(`most with p99 under ${P99_LIMIT} ms`, kept, 'moves a second', { least: 150 });
  await games.rig.close();
}
