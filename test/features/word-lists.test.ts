import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pino } from 'pino';
import { expect, test, vi } from 'vitest';
import { readWords } from '../../src/core/lexicon/read-words.js';
import { checkWordLists } from '../../src/core/lexicon/word-lists.js';
import { openStore } from '../../src/platform/store/store.js';
import { scratchFolder } from '../support/scratch.js';
import { ANN, BOB, startServices } from '../support/service.js';

const short = [...(await readWords('en')).words].filter((word) => word.length <= 5);
const inChannel = (channelId) => ({ channel: { guildId: '10', channelId } });

test.each(['replaced', 'removed'])('whatever has begun keeps its list when the file is %s', async (fate) => {
  const folder = scratchFolder();
  const [club, small] = [join(folder, 'en/Club.txt'), join(folder, 'en/Small.txt')];
  mkdirSync(join(folder, 'en'));
  writeFileSync(club, [...short, 'ZZYZX'].join('\n'));
  writeFileSync(small, 'at\ncat');
  const store = await openStore('sqlite://:memory:');
  async function start() {
    // With no cache, the words can only come from the store.
    vi.stubEnv('XDG_CACHE_HOME', scratchFolder());
    const lists = await checkWordLists({ WORD_LISTS: folder, WORD_LIST: small }, pino({ level: 'silent' }));
    return startServices({ store, lists });
  }

  const before = await start();
  await before.serverSettings.change('10', { list: 'Club' });
  const { lobby } = await before.lobbies.create(before.as(ANN), { players: 2 });
  const round = await before.duplicate.create(before.as(ANN, inChannel('21')), {});
  const puzzle = await before.daily.view(before.as(ANN, inChannel('22')));
  const { lexicon } = await before.wordLists.get({ language: 'en', name: 'Club' });
  const [inRound, inPuzzle] = await Promise.all(
    [round, puzzle].map(({ board, rack }) => before.engines.topPlay(board, rack, lexicon)),
  );
  await before.settled();
  before.jobs.stop();

  if (fate === 'replaced') writeFileSync(club, 'qi\nza');
  else rmSync(club);
  const { as, lobbies, words, duplicate, daily, features } = await start();
  for (const feature of features) await feature.load?.();
  await lobbies.join(as(BOB), lobby.id);
  expect(await words.check(as(ANN), 'zzyzx')).toMatchObject({ wordList: 'Club', isValid: true });
  expect(await words.check(as(ANN, inChannel('23')), 'zzyzx')).toMatchObject({ isValid: false });
  expect(await duplicate.answer(as(ANN, inChannel('21')), inRound)).toHaveProperty('answer');
  expect(await daily.answer(as(ANN, inChannel('22')), inPuzzle)).toMatchObject({
    tries: [{ percent: 100 }],
  });
});
