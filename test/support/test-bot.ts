import { pino } from 'pino';
import { expect, onTestFinished } from 'vitest';
import { startBot } from '../../src/cli/bot.js';
import { checkWordLists } from '../../src/core/lexicon/word-lists.js';
import { record } from '../../src/core/rules/game.js';
import { viewOf } from '../../src/core/rules/view.js';
import { storedTable, toStoredTable } from '../../src/features/play/tables/schema.js';
import { channelKey } from '../../src/platform/caller.js';
import { openStore } from '../../src/platform/store/store.js';
import { Sandbox } from '../../src/sandbox/sandbox.js';
import { lists } from './positions.js';
import { seeded } from './seeded.js';
import { freshStoreUrl, sorted } from './stores.js';
import { NO_HEARTBEAT, TestTime } from './time.js';

export const rackIn = ({ content }) => /`([A-Z?](?: [A-Z?])*)`/.exec(content)?.[1].replaceAll(' ', '');

export const textOf = ({ content, embeds }) =>
  [
    content,
    ...embeds.flatMap(({ description, fields = [] }) => [description, ...fields.map(({ value }) => value)]),
  ].join('\n');

export const labelsOf = ({ components }) =>
  components.flatMap((row) => row.components.map(({ label, placeholder }) => label ?? placeholder));

const listsOf = async (settings) =>
  settings && { lists: await checkWordLists(settings, pino({ level: 'silent' })) };

/** The label depends on the language. */
const joinIdIn = ({ components }) =>
  components.flatMap((row) => row.components).find(({ custom_id }) => custom_id?.startsWith('join'))
    .custom_id;

/**
 * The real bot on a real store, logged into a sandbox with one channel and five people. A test fails if the
 * sandbox refused a request or the bot logged an error, unless it is `faulty`.
 */
export async function startTestBot({
  seed = 1,
  faulty = false,
  sandboxNow = Date.now,
  storeUrl = undefined,
  storeKey = undefined,
  now = undefined,
  prepare = () => {},
  /** Settings such as `WORD_LISTS`. */
  wordLists = undefined,
  ...overrides
} = {}) {
  const sandbox = await Sandbox.start({ now: sandboxNow });
  prepare(sandbox);
  const guild = sandbox.addGuild();
  const channel = sandbox.addChannel(guild);
  const store = overrides.store ?? (await openStore(storeUrl ?? (await freshStoreUrl()), storeKey));
  const errors = [];
  const log = pino({ level: 'error' }, { write: (line) => errors.push(line) });
  const time = new TestTime(now);
  const parts = {
    token: sandbox.token,
    apiUrl: sandbox.apiUrl,
    store,
    lists,
    log,
    time,
    random: seeded(seed),
    requestsASecond: 10_000,
    reviewRollouts: 20,
    heartbeat: NO_HEARTBEAT,
    ...(await listsOf(wordLists)),
    ...overrides,
  };
  let running = await startBot(parts);
  await running.settled();

  const published = [];
  sandbox.on('message', (message) => {
    if (!message.ephemeral)
      published.push({
        ...structuredClone(message),
        attachments: message.attachments.map(({ description }) => description),
      });
  });
  onTestFinished(async () => {
    await running.stop();
    await sandbox.close();
    await store.close();
    if (!faulty) expect([...sandbox.refusals, ...errors]).toEqual([]);
  });

  const keyFor = (where) => channelKey({ guildId: where.guildId ?? null, channelId: where.id });
  const settle = async (pending) => {
    const answer = await pending;
    await running.settled();
    return answer.message ?? answer.modal;
  };
  const people = ['Ann', 'Bob', 'Cat', 'Dan'].map((name) => sandbox.addUser(name));
  const bot = {
    sandbox,
    guild,
    channel,
    store,
    errors,
    time,
    published,
    people,
    settle,
    moderator: sandbox.addUser('Mod', { moderator: true }),
    key: keyFor(channel),
    tables: () => running.tables,
    settled: () => running.settled(),
    fatalError: () => running.fatalError,
    // Asked at rest, since there is none during a round of resuming that may yet fail.
    unhealthyReason: () => running.settled().then(running.unhealthyReason),
    send: (user, name, options, where = channel) => settle(user.command(where, name, options)),
    press: (user, message, label) => settle(user.press(message, label)),
    board: (where = channel) => where.messages.at(-1),

    /** Lets time pass while the bot is up, firing each timer on the way. */
    wait: (duration) => time.pass(duration, bot.settled),

    async reboot({ downFor = 0, meanwhile = () => {}, wordLists = undefined, ...changes } = {}) {
      await running.stop();
      time.skip(downFor);
      await meanwhile();
      running = await startBot({ ...parts, ...(await listsOf(wordLists)), ...changes });
    },

    /** Reboots, and waits for whatever that sets going. */
    restart: (changes) => bot.reboot(changes).then(bot.settled),

    /** The live record, or else that of the last game finished there. */
    async stored(where = channel) {
      const live = await store.namespace('live').get(keyFor(where));
      const finished = store.namespace('finished');
      const last = !live && (await sorted(finished.keys(`${keyFor(where)}/`))).at(-1);
      return structuredClone(last ? await finished.get(last) : live);
    },

    async view(seat, where = channel) {
      return viewOf(storedTable.parse(await bot.stored(where)).game, seat);
    },

    /** Replaces the live record, whatever its revision. */
    async overwrite(stored, where = channel) {
      const live = store.namespace('live');
      const revision = ((await live.get(keyFor(where)))?.revision ?? 0) + 1;
      await live.set(keyFor(where), Object.assign({ revision }, stored, { revision }));
    },

    /** Rewrites the stored game. */
    async rig(change, where = channel) {
      const table = storedTable.parse(await bot.stored(where));
      await bot.overwrite(toStoredTable({ ...table, game: change(table.game) }), where);
    },

    /** Puts three plays for each seat in the stored game, so that it is not void. They lay no tile and score nothing. */
    makeItCount(where = channel) {
      const placement = { square: 112, direction: 'across', letters: '..' };
      const play = (game, seat, turn) =>
        record(
          game,
          { type: 'play', seat, placement, words: ['AA'], score: 0 },
          { now: time.now(), requestId: `play${turn}` },
        );
      return bot.rig((game) => Array(3).fill(viewOf(game).active).flat().reduce(play, game), where);
    },

    /** Starts a game, with that many players or with these racks, and returns its players in turn order. */
    async seat(racks, options = {}, where = channel) {
      const [host, ...guests] = people.slice(0, racks.length ?? racks);
      await bot.send(host, 'newgame', { players: guests.length + 1, ...options }, where);
      for (const guest of guests) await bot.press(guest, bot.board(where), joinIdIn(bot.board(where)));
      if (Array.isArray(racks)) await bot.rig((game) => ({ ...game, racks }), where);
      return (await bot.view(undefined, where)).players.map(({ id }) =>
        people.find((person) => person.id === id),
      );
    },
  };
  return bot;
}
