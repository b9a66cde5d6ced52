import { availableParallelism } from 'node:os';
import { act } from '../../src/core/rules/act.js';
import { isRefusal } from '../../src/core/rules/refusal.js';
import { percentile, show } from './figures.js';
import { midgamePositions, type SampledPosition } from './positions.js';
import { SeededGames } from './seeded-games.js';

const MOVES_A_SECOND = 15;
const MOVES = 300;
/** Enough, for each core, to outlast the moves. */
const CHAMPIONS = 10;
const REVIEWS = 4;
/** Any faster, and their boards would make the others wait for Discord's limit. */
const CHAMPIONS_A_SECOND = 2;

/** Moves between people, first on a bot with nothing else to do, and then while it searches on every thread it has. */
export async function benchThinking(): Promise<void> {
  const positions = await midgamePositions();
  const games = await SeededGames.open();
  console.log(`Thinking: ${MOVES} moves in other games, at ${MOVES_A_SECOND} a second`);
  const bot = await games.rig.startBot();
  await games.playAt(MOVES_A_SECOND, await games.seat(positions, MOVES / 2));

  async function measure(when: string): Promise<void> {
    const seeded = await games.seat(positions, MOVES);
    const [began, cpuBefore] = [performance.now(), bot.cpuTime()];
    const posted = (await games.playAt(MOVES_A_SECOND, seeded)).map((timing) => timing.posted);
    show(`${when}, cores in use`, (bot.cpuTime() - cpuBefore) / (performance.now() - began), 'cores');
    show(`${when}, median board`, percentile(posted, 50), 'ms', { most: 25 });
    show(`${when}, p99`, percentile(posted, 99), 'ms', { most: 75 });
  }

  await measure('alone');
  for (const { user, channel } of await games.seat(positions.slice(-REVIEWS).map(resigned)))
    await user.command(channel, 'review');
  const againstChampions = await games.seat(
    positions.map(againstChampion),
    CHAMPIONS * availableParallelism(),
  );
  await Promise.all([
    games.playAt(CHAMPIONS_A_SECOND, againstChampions),
    measure('beside champions and reviews'),
  ]);
  await games.rig.close();
}

function againstChampion(position: SampledPosition): SampledPosition {
  const { game, seat } = position;
  const players = game.players.with(1 - seat, { level: 'champion', name: 'Champion' });
  return { ...position, game: { ...game, players } };
}

function resigned(position: SampledPosition): SampledPosition {
  const context = { now: Date.now(), requestId: 'resign', random: () => 0, isWord: () => true };
  const game = act(position.game, position.seat, { type: 'resign' }, context);
  if (isRefusal(game)) throw new Error(`Resigning was refused as ${game.refused}.`);
  return { ...position, game };
}
