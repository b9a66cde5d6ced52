import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../../src/core/engine/random.js';
import { MINUTE, SECOND } from '../../src/core/rules/durations.js';
import { pairRound, roundsNeeded } from '../../src/features/tournament/pairing.js';
import type { Field } from '../../src/features/tournament/schema.js';
import { MAX_PLAYERS } from '../../src/features/tournament/tournament.js';
import type { Guild, Sandbox } from '../../src/sandbox/sandbox.js';
import { BenchRig, freshSqliteUrl, hasButton } from '../rig/rig.js';
import { percentile, show } from './figures.js';

const BETWEEN_MOVES = SECOND / 5;
/** A lone player's third pass would end their game. */
const PASSES_A_GAME = 2;

/** The largest Swiss is paired, and its threads open through Discord's limit while another channel plays on. */
export async function benchEvent(): Promise<void> {
  console.log(`Event: a Swiss of ${MAX_PLAYERS} players`);
  timePairing();
  await timeThreads();
}

function timePairing(): void {
  const chance = seededRandom(1);
  const random = (limit: number): number => Math.floor(chance() * limit);
  const players = Array.from({ length: MAX_PLAYERS }, (_, id) => ({
    id: `${id}`,
    name: '',
    rating: random(2000),
  }));
  const field: Field = { players, rounds: [] };
  const times: { wall: number; cpu: number }[] = [];
  while (field.rounds.length < roundsNeeded('swiss', MAX_PLAYERS)) {
    const [began, cpuBefore] = [performance.now(), process.cpuUsage()];
    const pairings = pairRound('swiss', field, random);
    const { user, system } = process.cpuUsage(cpuBefore);
    times.push({ wall: performance.now() - began, cpu: (user + system) / 1000 });
    field.rounds.push(
      pairings.map(({ players }) => {
        const scores: [number, number] = [2 * random(250), 2 * random(250) + 1];
        return { players, result: { type: 'played', scores, winner: Number(scores[1] > scores[0]) } };
      }),
    );
  }
  show('slowest round to pair', Math.max(...times.map(({ wall }) => wall)), 'ms', { most: 200 });
  show('most CPU time to pair a round', Math.max(...times.map(({ cpu }) => cpu)), 'ms');
}

async function timeThreads(): Promise<void> {
  const rig = await BenchRig.open(freshSqliteUrl());
  const { sandbox } = rig;
  const guild = sandbox.addGuild();
  const channel = sandbox.addChannel(guild);
  const organiser = sandbox.addUser('Organiser', { moderator: true });
  const bot = await rig.startBot();
  await organiser.command(channel, 'tournament create', { name: 'Open' });
  const card = await sandbox.until(() => channel.messages[0]);
  for (let number = 0; number < MAX_PLAYERS; number++)
    await sandbox.addUser(`Player${number}`).press(card, 'Enter');

  const [began, cpuBefore] = [performance.now(), bot.cpuTime()];
  await organiser.command(channel, 'tournament start');
  let took: number | undefined;
  const boards = (): number =>
    channel.threads.filter(({ messages }) => messages.some((each) => hasButton(each, 'Rack'))).length;
  const opened = sandbox
    .until(() => boards() === MAX_PLAYERS / 2, 2 * MINUTE)
    .finally(() => (took = performance.now() - began));
  const waits: number[] = [];
  while (took === undefined) waits.push(...(await timeMoves(sandbox, guild)));
  await opened;

  show(`${boards()} threads opened, each with its board`, took / SECOND, 's');
  show('the bot’s CPU time meanwhile', (bot.cpuTime() - cpuBefore) / SECOND, 's');
  show('answered with 429', sandbox.refusals.filter(({ status }) => status === 429).length, 'requests', {
    most: 0,
  });
  show(`other games, move to board, median of ${waits.length}`, percentile(waits, 50), 'ms');
  show('other games, move to board, slowest', Math.max(...waits), 'ms', { most: SECOND });
  await rig.close();
}

/** Starts a game in a new channel, and gives the time from each move to its board. */
async function timeMoves(sandbox: Sandbox, guild: Guild): Promise<number[]> {
  const [channel, player] = [sandbox.addChannel(guild), sandbox.addUser('Bystander')];
  await player.command(channel, 'newgame', { players: 1 });
  await sandbox.until(() => channel.messages[0], MINUTE);
  const waits = [];
  for (let pass = 1; pass <= PASSES_A_GAME; pass++) {
    await sleep(BETWEEN_MOVES);
    const began = performance.now();
    await player.command(channel, 'pass');
    await sandbox.until(() => channel.messages[pass], MINUTE);
    waits.push(performance.now() - began);
  }
  return waits;
}
