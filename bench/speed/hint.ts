import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../src/core/rules/durations.js';
import { bagOf } from '../../src/core/rules/state.js';
import { BLANK, sortTiles } from '../../src/core/rules/tiles.js';
import { percentile, show } from './figures.js';
import { type SampledPosition, selfPlayPositions } from './positions.js';
import { type SeededGame, SeededGames } from './seeded-games.js';

const AS_DEALT = 150;
const WITH_BOTH_BLANKS = 50;
const IDLE = 3 * SECOND;

/** The first requests that a bot gets are hints, one after another, each timed until its picture has arrived. */
export async function benchHint(): Promise<void> {
  const positions = await selfPlayPositions();
  const games = await SeededGames.open();
  const seeded = await games.seat([
    ...positions.slice(0, AS_DEALT),
    ...positions.flatMap(withBothBlanks).slice(0, WITH_BOTH_BLANKS),
  ]);
  console.log(`Hint: ${seeded.length} positions, ${WITH_BOTH_BLANKS} of them with both blanks`);
  await games.rig.startBot();
  await sleep(IDLE);
  const times = [];
  for (const seededGame of seeded) times.push(await hintTime(seededGame));
  show('first', times[0]!, 'ms');
  show('median', percentile(times, 50), 'ms');
  show('slowest', Math.max(...times), 'ms', { most: 75 });
  await games.rig.close();
}

async function hintTime({ user, channel }: SeededGame): Promise<number> {
  const began = performance.now();
  const { message } = await user.command(channel, 'hint');
  if (!message?.content.includes('keeps')) throw new Error(`No hint was given: ${message?.content}`);
  return performance.now() - began;
}

/** The position with both blanks on the rack, if they are still in the bag. */
function withBothBlanks(position: SampledPosition): SampledPosition[] {
  const { game, seat } = position;
  if (bagOf(game).split(BLANK).length < 3) return [];
  const racks = game.racks.with(
    seat,
    sortTiles(game.tileSet, game.racks[seat]!.slice(1, -1) + BLANK.repeat(2)),
  );
  return [{ ...position, game: { ...game, racks } }];
}
