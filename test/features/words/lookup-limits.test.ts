import { describe, expect, test } from 'vitest';
import { EMPTY_BOARD } from '../../../src/core/rules/board.js';
import { place } from '../../../src/core/rules/placement.js';
import { TILE_SETS } from '../../../src/core/tilesets/index.js';
import { catalogue } from '../../../src/features/index.js';
import { MARKDOWN } from '../../../src/platform/discord/markdown.js';
import { describeRefusal } from '../../../src/platform/locales/refusals.js';
import { at } from '../../support/positions.js';
import { ANN, BOB, passOut, startServices } from '../../support/service.js';
import { rackIn, startTestBot } from '../../support/test-bot.js';

const TEXT = await catalogue.load('en', MARKDOWN);
const refusal = (refused) => describeRefusal(TEXT, { refused });
const recordOf = (...lines) => Buffer.from(['#player1 a', '#player2 b', ...lines].join('\n'));
const HARMLESS = '>a: EEEIIIU - +0 0';

/** One player has laid the phony QRK, and `player` is to answer it. */
async function gameUnder(options, word = '8G QRK') {
  const bot = await startTestBot();
  const [first, player] = await bot.seat(['ACIKQRT', 'ADEGOSX'], options);
  await bot.send(first, 'play', { word });
  const other = bot.sandbox.addChannel(bot.guild);
  const say = async (command, values, where = other, user = player) =>
    (await bot.send(user, command, values, where)).content;
  const file = (...lines) => ({ file: bot.sandbox.upload('a.gcg', recordOf(...lines)) });
  return { bot, player, other, say, file };
}

describe('a live game', () => {
  test.each([
    { timer: 'clock', minutes: 25 },
    { timer: 'turn', minutes: 59 },
  ])('under challenge rules and %o bars its players everywhere, until it ends', async (timer) => {
    const { bot, player, other, say, file } = await gameUnder({ rules: 'double', ...timer });
    const { sandbox } = bot;
    for (const where of [other, sandbox.addChannel(sandbox.addGuild()), sandbox.addDm(player)]) {
      expect(await say('check', { word: 'zebu' }, where)).toBe(refusal('no-lookups'));
      expect(await say('words', { pattern: 'Z*' }, where)).toBe(refusal('no-word-finder'));
      expect(await say('score', { word: 'zzz' }, where)).not.toContain('word list');
      expect(await say('review', file(HARMLESS), where)).toBe(refusal('no-word-finder'));
    }
    expect(await say('check', { word: 'qrk' }, other, bot.people[3])).toContain('not a valid word');
    await bot.send(bot.moderator, 'endgame');
    expect(await say('check', { word: 'qrk' })).toContain('not a valid word');
  });

  test('without hints bars searches everywhere, and no check', async () => {
    const { say } = await gameUnder({ timer: 'clock', minutes: 25 }, '8G CAT');
    expect(await say('words', { letters: 'ZEBU' })).toBe(refusal('no-word-finder'));
    expect(await say('check', { word: 'dogs' })).toContain('is a valid word');
  });

  test('bars the buttons of what was looked up before it began', async () => {
    const bot = await startTestBot();
    const [user] = bot.people;
    const other = bot.sandbox.addChannel(bot.guild);
    const found = await bot.send(user, 'words', { pattern: 'Q*' }, other);
    const review = await bot.send(
      user,
      'review',
      { file: bot.sandbox.upload('a.gcg', recordOf(HARMLESS)) },
      other,
    );
    await bot.seat(2, { timer: 'clock', minutes: 25 });
    expect((await bot.press(user, found, 'Next')).content).toBe(refusal('no-word-finder'));
    expect((await bot.press(user, review, 'Every turn')).content).toBe(refusal('no-word-finder'));
  });
});

test.each([{}, { timer: 'turn', minutes: 60 }])(
  'a slow game with %o bars elsewhere only its open words and the rack',
  async (timer) => {
    const { say, file } = await gameUnder({ rules: 'double', ...timer });
    for (const [command, values] of [
      ['check', { word: 'qrk' }],
      ['check', { word: 'zebu qrk', language: 'fr' }],
      ['check', { word: 'goxed' }],
      ['check', { word: 'rose' }],
      ['words', { letters: 'KRQU' }],
      ['words', { letters: 'RK' }],
      ['words', { pattern: 'Q*' }],
      ['words', { pattern: 'ROSE' }],
      ['words', { letters: 'XSOGEDA', language: 'fr' }],
      ['words', { letters: 'DOGES' }],
    ])
      expect(await say(command, values), JSON.stringify(values)).toBe(refusal('bears-on-game'));
    expect(await say('score', { word: 'qrk' })).not.toContain('word list');
    for (const line of ['>a: KQREEEE 8H QRK +32 32', '>a: ADEGOSX - +0 0'])
      expect(await say('review', file(line))).toBe(refusal('record-bears-on-game'));

    expect(await say('check', { word: 'zebu' })).toContain('is a valid word');
    expect(await say('words', { letters: 'ZEBU' })).toContain('Words from');
    expect(await say('words', { pattern: 'Z*' })).toContain('Words that fit');
    expect(await say('score', { word: 'zzv' })).toContain('not in the word list');
    expect(await say('review', file(HARMLESS))).toContain('Words are from');
  },
);

test('a review tells a player in a slow game nothing of the words that their rack can make', async () => {
  const { as, seat, view, reviews, tables, channel } = await startServices();
  const [player] = await seat({ rules: 'double' });
  await tables.change(channel, 'rig', (table) => ({
    ...table,
    game: { ...table.game, racks: ['ADEGOSX', 'EEEIIIU'] },
  }));
  expect((await view(player)).rack).toBe('ADEGOSX');
  const elsewhere = () => as(player, { channel: { guildId: '11', channelId: '21' } });
  const open = (word) => reviews.openFile(elsewhere(), async () => recordOf(`>a: DGOVVWW 8G ${word} +0 0`));
  const [own, other] = [await open('GDO'), await open('VVW')];
  expect([own.turns[0].isPhony, other.turns[0].isPhony]).toEqual([false, true]);
  const { id } = await open('GO');
  expect(await reviews.tryPlay(elsewhere(), id, 1, at('8G DOG'))).toEqual({
    refused: 'record-bears-on-game',
  });
});

describe('a round that is open', () => {
  /** Ann has tries left, and Bob has none. */
  async function withRound(language, rack, ...plays) {
    const services = await startServices();
    const board = plays.reduce((before, play) => place(before, at(play)), EMPTY_BOARD);
    const open = { tileSet: TILE_SETS[language], board, rack };
    services.features.push({
      services: {},
      openPositions: async ({ userId }) => (userId === ANN.id ? [open] : []),
    });
    return services;
  }

  test('bars letters that cover its rack, in any language, for those with tries left', async () => {
    const { wordFinder, as } = await withRound('es', 'AĈEIOST');
    const refused = async (search, user = ANN) => (await wordFinder.find(as(user), search)).refused;
    for (const search of [
      { letters: 'achEIOST' },
      { letters: 'ACHEIOS?' },
      { letters: 'ACHEIOST', pattern: '*' },
    ])
      expect([await refused(search), await refused(search, BOB)]).toEqual(['open-rack', undefined]);
    expect(await refused({ letters: 'SATIRE?' })).toBeUndefined();
  });

  test('bars a record of its board, even turned and with another rack', async () => {
    const { reviews, as } = await withRound('en', 'AEINRST', '8G CAT', 'G9 OW');
    const refused = async (user, ...lines) =>
      (await reviews.openFile(as(user), async () => recordOf(...lines, '>a: AEINRSU - +0 10'))).refused;
    const same = ['>a: 8G CAT +10 10', '>b: G8 .OW +9 9'];
    expect(await refused(ANN, ...same)).toBe('open-rack');
    expect(await refused(ANN, '>a: H7 CAT +10 10', '>b: 7H .OW +9 9')).toBe('open-rack');
    expect(await refused(BOB, ...same)).toBeUndefined();
    expect(await refused(ANN, '>a: 8G CAT +10 10', '>b: G8 .UP +9 9')).toBeUndefined();
  });

  test('keeps the score of a possible answer private, even if asked not to', async () => {
    const bot = await startTestBot();
    const [user] = bot.people;
    const rack = rackIn(await bot.send(user, 'daily'));
    const isPrivate = async (word) => (await bot.send(user, 'score', { word, private: false })).ephemeral;
    expect([await isPrivate(rack.slice(2)), await isPrivate('pizzazz')]).toEqual([true, false]);
  });
});

test('a player in a live game may read the review of an old one elsewhere, but not try words in it', async () => {
  const services = await startServices();
  const { reviews, lobbies, as, channel } = services;
  await passOut(services);
  const live = { channel: { ...channel, channelId: '21' } };
  await lobbies.create(as(ANN, live), { computer: 'beginner', rules: 'double', minutes: 5 });
  const { id, turns } = await reviews.open(as(ANN));
  expect(await reviews.tryPlay(as(ANN), id, 1, turns[0].action.placement)).toEqual({ refused: 'no-lookups' });
});

test.each([
  ['a live game', { minutes: 5 }, 'DGOVVWW', true],
  ['a slow game, with the tiles of a word open to challenge', {}, 'ACTVVWW', true],
  ['a slow game, with other tiles', {}, 'DGOVVWW', false],
])(
  'a game alone elsewhere judges words for a player in %s only if that cannot help',
  async (_, options, rack, isBarred) => {
    const bot = await startTestBot();
    const [first, second] = await bot.seat(['ACTEEEE', 'AEIOUST'], { rules: 'double', ...options });
    await bot.send(first, 'play', { word: '8G CAT' });
    const alone = bot.sandbox.addChannel(bot.guild);
    await bot.send(second, 'newgame', { players: 1 }, alone);
    await bot.rig((game) => ({ ...game, racks: [rack] }), alone);
    const word = rack.slice(0, 3);
    for (const [name, values] of [['hint'], ['play', { word }], ['play', { word: `8G ${word}` }]])
      expect((await bot.send(second, name, values, alone)).content.includes('not looked up'), name).toBe(
        isBarred,
      );
    expect((await bot.send(second, 'pass', {}, alone)).content).toContain('You passed');
  },
);
