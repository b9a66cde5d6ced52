import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../src/core/rules/durations.js';
import { currentRound, duplicate, type Duplicate } from '../../src/features/duplicate/duplicate.js';
import { BenchRig, freshSqliteUrl } from '../rig/rig.js';
import { percentile, show } from './figures.js';

const MEMBERS = 500;
const ANSWERING = 10 * SECOND;
const SECONDS_A_ROUND = 20;
/** How many answers at each end of a round are compared. */
const SAMPLE = 100;
/** The second round is answered with everyone already in the standings. */
const ROUNDS = 2;

/** A whole server answers the rounds of a duplicate game, through Discord's limit on requests. */
export async function benchRound(): Promise<void> {
  console.log(`Round: ${MEMBERS} members answer within ${ANSWERING / SECOND} s, on SQLite`);
  const rig = await BenchRig.open(freshSqliteUrl());
  const { sandbox, store } = rig;
  const channel = sandbox.addChannel(sandbox.addGuild());
  const members = Array.from({ length: MEMBERS }, (_, number) => sandbox.addUser(`Member ${number}`));
  const stored = async (): Promise<Duplicate> =>
    duplicate.parse(await store.namespace('duplicates').get(`${channel.guildId}/${channel.id}`));
  const bot = await rig.startBot();
  await members[0]!.command(channel, 'duplicate', { seconds: SECONDS_A_ROUND });
  await sandbox.until(() => channel.messages[0]);

  for (let round = 1; round <= ROUNDS; round++) {
    const { top, deadline } = currentRound(await stored())!;
    // A bare word costs most, as every square is tried.
    const [word = ''] = top.words;
    const cpuBefore = bot.cpuTime();
    const times = await Promise.all(
      members.map(async (member, number) => {
        await sleep((number * ANSWERING) / MEMBERS);
        // The sandbox gives up after 3 s, as Discord does.
        return member.command(channel, 'play', { word }).then(
          ({ acknowledgedMs }) => acknowledgedMs,
          () => Infinity,
        );
      }),
    );
    const cpuTime = bot.cpuTime() - cpuBefore;
    await sandbox.until(() => channel.messages[round], 2 * SECONDS_A_ROUND * SECOND);
    const late = Date.now() - deadline;

    show(`round ${round}, slowest acknowledgement`, Math.max(...times), 'ms', { most: 500 });
    show(`round ${round}, median of the first ${SAMPLE}`, percentile(times.slice(0, SAMPLE), 50), 'ms');
    show(`round ${round}, median of the last ${SAMPLE}`, percentile(times.slice(-SAMPLE), 50), 'ms');
    show(`round ${round}, CPU time an answer`, cpuTime / MEMBERS, 'ms');
    const answered = (await stored()).results[round - 1]?.answered ?? 0;
    show(`round ${round}, lost`, MEMBERS - answered, 'answers', { most: 0 });
    show(`round ${round}, deadline to posted result`, late, 'ms', { most: 2 * SECOND });
  }
  await rig.close();
}
