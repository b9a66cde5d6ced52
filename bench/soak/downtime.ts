import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { requireIdle } from '../../src/core/rules/absence.js';
import { deadlineOf } from '../../src/core/rules/deadlines.js';
import { DAY, SECOND } from '../../src/core/rules/durations.js';
import { seatOf } from '../../src/core/rules/game.js';
import { type View, viewOf } from '../../src/core/rules/view.js';
import { toArray } from '../../src/platform/store/sweep.js';
import type { Channel } from '../../src/sandbox/model.js';
import type { User } from '../../src/sandbox/user.js';
import { type Child, scratchFolder } from '../rig/child.js';
import { BenchRig, channelOf, confirmsMove } from '../rig/rig.js';
import type { Verdict } from './trial.js';

const GAMES_OF_A_KIND = 5;
const KINDS = {
  untimed: {},
  'turn timer': { minutes: 1 },
  clock: { timer: 'clock', minutes: 1 },
  'own list': { minutes: 1, list: 'Club' },
};
/** The fields of a table and of a heartbeat that hold a moment. A post's `from` is a small index instead. */
const MOMENTS = ['at', 'changedAt', 'from', 'to'];

/**
 * Games wait through eight days with the bot down, and then past their deadlines with their word list lost. No turn
 * may time out, and nobody may count as idle.
 */
export async function downtimeTrial(storeUrl: string): Promise<Verdict> {
  const rig = await BenchRig.open(storeUrl);
  const { sandbox, store } = rig;
  const [folder, cache, violations] = [scratchFolder(), scratchFolder(), [] as string[]];
  const list = join(folder, 'en', 'Club.txt');
  mkdirSync(join(folder, 'en'));
  const writeList = (): void => writeFileSync(list, 'at\ncat\n');
  const start = (): Promise<Child> => rig.startBot({ WORD_LISTS: folder, XDG_CACHE_HOME: cache });

  /** Moves every stored moment back, as if that long had passed. */
  async function age(duration: number, names: string[]): Promise<void> {
    const earlier = (name: string, value: unknown): unknown =>
      MOMENTS.includes(name) && typeof value === 'number' && value > duration
        ? value - duration
        : name === 'revision'
          ? 0
          : value;
    for (const namespace of names.map((name) => store.namespace(name)))
      for (const key of await toArray(namespace.keys()))
        await namespace.set(key, JSON.parse(JSON.stringify(await namespace.get(key)), earlier));
  }

  try {
    writeList();
    let bot = await start();
    const guild = sandbox.addGuild();
    const games: { kind: string; channel: Channel; users: User[] }[] = [];
    for (const [kind, options] of Object.entries(KINDS))
      for (let count = 0; count < GAMES_OF_A_KIND; count++) {
        const [channel, host, guest] = [
          sandbox.addChannel(guild),
          sandbox.addUser('Host'),
          sandbox.addUser('Guest'),
        ];
        await host.command(channel, 'newgame', { players: 2, board: 'text', ...options });
        await guest.press(await sandbox.until(() => channel.messages[0]), 'Join');
        games.push({ kind, channel, users: [host, guest] });
      }
    const viewIn = async (channel: Channel): Promise<View> =>
      viewOf((await rig.features.play.tables.latest(channelOf(channel)))!.game!);

    async function audit(after: string, kinds: string[]): Promise<void> {
      // Long enough for two heartbeats, and so for every game to be resumed.
      await sleep(5 * SECOND);
      for (const { kind, channel } of games.filter(({ kind }) => kinds.includes(kind))) {
        const view = await viewIn(channel);
        if (view.turn > 0 || view.ending) violations.push(`${kind}: a turn timed out after ${after}`);
        if (!requireIdle(view, Date.now()))
          violations.push(`${kind}: a player counts as idle after ${after}`);
      }
    }

    await bot.kill();
    await age(8 * DAY, ['live', 'heartbeats']);
    bot = await start();
    await audit('eight days down', Object.keys(KINDS));

    await bot.kill();
    const archive = store.namespace('word-lists');
    for (const key of await toArray(archive.keys())) await archive.delete(key);
    for (const path of [list, join(cache, 'tripleword')]) rmSync(path, { recursive: true });
    // The bot was up all this while, so each turn has seconds left.
    const left = deadlineOf(await viewIn(games.at(-1)!.channel))!.at - Date.now();
    await age(left - 2 * SECOND, ['live']);
    bot = await start();
    await audit('its list was lost', ['own list']);

    await bot.kill();
    writeList();
    await start();
    for (const { kind, channel, users } of games.slice(-1)) {
      const view = await viewIn(channel);
      const mover = users.find(({ id }) => seatOf(view, id) === view.toMove)!;
      if (!confirmsMove(await mover.command(channel, 'pass')))
        violations.push(`${kind}: it did not go on once its list was back`);
    }
    return { findings: [`${games.length} games: ${Object.keys(KINDS).join(', ')}`], violations };
  } finally {
    await rig.close();
  }
}
