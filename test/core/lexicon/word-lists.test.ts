import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pino } from 'pino';
import { afterEach, expect, test, vi } from 'vitest';
import { InputError } from '../../../src/core/input-error.js';
import { refOf } from '../../../src/core/lexicon/word-list.js';
import { checkWordLists, IDLE_TIME, WordLists } from '../../../src/core/lexicon/word-lists.js';
import { scratchFolder } from '../../support/scratch.js';

const ENGLISH = 'Tripleword English (unofficial)';

afterEach(() => vi.useRealTimers());

function folderOf(files) {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

function memoryArchive() {
  const kept = new Map();
  return {
    kept,
    keep: vi.fn(async (id, words) => void kept.set(id, words)),
    find: async (id) => kept.get(id),
  };
}

async function start(settings, archive = memoryArchive()) {
  const logged = [];
  const log = pino({}, { write: (line) => logged.push(JSON.parse(line).msg) });
  return { lists: new WordLists(await checkWordLists(settings, log), archive, log), archive, logged };
}

/** An empty cache, and a small English default that is quick to build. */
function coldSettings(files) {
  vi.stubEnv('XDG_CACHE_HOME', scratchFolder());
  const folder = folderOf({ 'en/Small.txt': 'at\ncat', ...files });
  return { WORD_LISTS: folder, WORD_LIST: join(folder, 'en/Small.txt') };
}

// Other systems keep caches in a fixed place.
const cacheTest = test.runIf(process.platform === 'linux');

test('with no settings, the built-in lists are offered and only English is read', async () => {
  const { lists, logged } = await start({ WORD_LIST: '' });
  expect(lists.languages).toEqual(['en', 'es', 'fr', 'ca', 'pl']);
  expect(logged).toEqual([expect.stringMatching(/Tripleword English.* Words taken: 27\d{4}\./)]);
  expect(['en', 'es'].map((language) => lists.isLoaded({ language }))).toEqual([true, false]);
  expect((await lists.get({ language: 'en' })).name).toBe(ENGLISH);
  expect(await lists.get({ language: 'de', name: 'Club' })).toEqual({
    refused: 'no-word-list',
    language: 'de',
  });
});

test('a folder adds lists by name, and a setting makes a file the default', async () => {
  const folder = folderOf({
    'en/Club.txt': 'cat\ndog\nOslo',
    'en/Open 2.1.csv': 'word,points\ncat,5\nzax,19',
    'en/Club.zip': '',
    'en/.DS_Store': '',
    'README.txt': 'Our lists',
    'nl/Woorden.txt': 'kat\nhond',
    'de/Alt.txt': 'Haus',
    'de/Neu.txt': 'Hund',
  });
  const { lists, logged } = await start({ WORD_LISTS: folder, WORD_LIST_DE: join(folder, 'de/Neu.txt') });
  expect(lists.languages).toEqual(['en', 'es', 'fr', 'de', 'ca', 'pl', 'nl']);
  const names = [ENGLISH, 'Club', 'Open 2.1'];
  expect(['en', 'de', 'nl', 'it'].map((code) => lists.namesOf(code))).toEqual([
    names,
    ['Neu', 'Alt'],
    ['Woorden'],
    [],
  ]);
  expect(logged).toContainEqual(expect.stringContaining('Club.zip is passed over'));
  expect(logged).toContain(
    'Read the word list Club. Words taken: 2. Lines skipped: 1, of which 1 with a name or acronym (first at line 3).',
  );

  const [club, open] = await Promise.all(
    [' club', 'Open 2.1'].map((name) => lists.get({ language: 'en', name })),
  );
  expect([club, open].map(({ has }) => ['CAT', 'DOG', 'ZAX'].filter(has))).toEqual([
    ['CAT', 'DOG'],
    ['CAT', 'ZAX'],
  ]);
  expect(club.name).toBe('Club');
  expect(club.lexicon.id).not.toBe(open.lexicon.id);
  expect(await lists.get({ language: 'en', name: 'CSW' })).toEqual({
    refused: 'no-such-list',
    language: 'en',
    name: 'CSW',
    names,
  });
});

test.each([
  [{}, { WORD_LIST_DE: 'absent.txt' }, /^WORD_LIST_DE: Cannot read .*absent.txt: there is no such file/],
  [{}, { WORD_LISTS: 'absent' }, /^WORD_LISTS: Cannot read .*absent: there is no such file/],
  [{ 'a.txt': 'cat' }, { WORD_LISTS: 'a.txt' }, /^WORD_LISTS: .*a.txt is a file, not a folder/],
  [{ 'a.txt': 'cat' }, { WORD_LISTS: '.' }, /^WORD_LISTS: .*a.txt must be in its language's folder/],
  [
    { 'english/a.txt': 'cat' },
    { WORD_LISTS: '.' },
    /^WORD_LISTS: The folder .*english is not named for a language: en, es/,
  ],
  [
    { 'sv/a.dic': '1\nkatt/AB' },
    { WORD_LISTS: '.' },
    /^WORD_LISTS: Cannot use .*a.dic. Line 2 is from a Hunspell/,
  ],
  [
    { 'it/A.txt': 'il', 'it/a.csv': 'la' },
    { WORD_LISTS: '.' },
    /^Two word lists are named "a": .*A.txt \(WORD_LISTS\) and .*a.csv/,
  ],
  [{ [`en/${ENGLISH}.txt`]: 'cat' }, { WORD_LISTS: '.' }, /^Two word lists .* the built-in list and/],
  [
    { [`en/${'a'.repeat(101)}.txt`]: 'cat' },
    { WORD_LISTS: '.' },
    /^WORD_LISTS: The name of .* is over 100 characters/,
  ],
])('refuses to start with the files %j and the settings %j', async (files, settings, message) => {
  const folder = folderOf(files);
  const paths = Object.entries(settings).map(([setting, path]) => [setting, join(folder, path)]);
  const error = await start(Object.fromEntries(paths)).catch((error) => error);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
});

cacheTest(
  'a list is built and archived once, however many ask, and says when a build is needed',
  async () => {
    const settings = coldSettings({ 'pl/Klub.txt': 'żółć\nkot' });
    const choice = { language: 'pl', name: 'Klub' };
    const { lists, archive, logged } = await start(settings);

    // A file that goes while the bot runs is not missed.
    const file = join(settings.WORD_LISTS, 'pl/Klub.txt');
    rmSync(file);
    const [first, second] = await Promise.all([lists.get(choice), lists.get(choice)]);
    expect(first.has('ŻÓŁĆ')).toBe(true);
    expect(second.graph).toBe(first.graph);
    expect(logged.filter((line) => line.startsWith('Building'))).toHaveLength(1);

    writeFileSync(file, 'kot\nżółć\n');
    const restarted = await start(settings, archive);
    expect(restarted.lists.isLoaded(choice)).toBe(false);

    expect((await restarted.lists.get(choice)).id).toBe(first.id);
    expect(archive.keep).toHaveBeenCalledOnce();
    expect(restarted.logged.filter((line) => line.startsWith('Building'))).toEqual([]);
  },
);

cacheTest(
  'a stored list outlives its file and the cache, and is refused only if the archive has lost it',
  async () => {
    const { lists, archive } = await start(coldSettings({ 'nl/Club.txt': 'kat\nhond' }));
    const stored = JSON.parse(JSON.stringify(refOf(await lists.get({ language: 'nl' }))));
    const data = archive.kept.get(stored.id);

    const later = (await start(coldSettings({ 'nl/Club.txt': 'kat\nmuis' }), archive)).lists;
    const unavailable = { refused: 'list-unavailable', language: 'nl', name: 'Club' };
    for (const damaged of [undefined, data.slice(0, 20)]) {
      archive.kept.set(stored.id, damaged);
      expect(await later.get(stored)).toEqual(unavailable);
    }
    archive.kept.set(stored.id, data);
    expect(['HOND', 'MUIS'].filter((await later.get(stored)).has)).toEqual(['HOND']);
    expect(['HOND', 'MUIS'].filter((await later.get({ language: 'nl', name: 'Club' })).has)).toEqual([
      'MUIS',
    ]);

    const removed = (await start(coldSettings({}), archive)).lists;
    expect(removed.languages).not.toContain('nl');
    expect(await removed.get(stored)).toMatchObject(stored);
  },
);

test('no list is handed out until its words are archived', async () => {
  const { lists, archive } = await start({});
  archive.keep.mockRejectedValueOnce(new Error('The store is down'));
  await expect(lists.get({ language: 'en' })).rejects.toThrow('The store is down');
  const { id } = await lists.get({ language: 'en' });
  expect([...archive.kept.keys()]).toEqual([id]);
});

test('a list leaves memory when idle, but not while in use, and the English default never does', async () => {
  const { lists } = await start({ WORD_LISTS: folderOf({ 'sv/Ord.txt': 'katt\nhund' }) });
  const loaded = () => ['en', 'sv'].filter((language) => lists.isLoaded({ language }));
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] });
  for (let uses = 0; uses < 3; uses++) {
    await lists.get({ language: 'sv' });
    vi.advanceTimersByTime(IDLE_TIME - 1000);
    expect(loaded()).toEqual(['en', 'sv']);
  }
  vi.advanceTimersByTime(2000);
  expect(loaded()).toEqual(['en']);
  expect((await lists.get({ language: 'sv' })).has('KATT')).toBe(true);
});

test('what a member leaves out follows the server, whose list serves only its own language', async () => {
  const folder = folderOf({ 'en/Club.txt': 'at\ncat', 'de/Club.txt': 'ab\nzu', 'de/Enz.txt': 'ab\nda' });
  const { lists } = await start({ WORD_LISTS: folder });
  const server = { language: 'de', list: 'Enz' };
  expect(lists.choiceFor({}, {})).toEqual({ language: 'en' });
  expect(lists.choiceFor({}, server)).toEqual({ language: 'de', name: 'Enz' });
  expect(lists.choiceFor({ list: 'Club' }, server)).toEqual({ language: 'de', name: 'Club' });
  expect(lists.choiceFor({ list: 'enz' }, {})).toEqual({ language: 'de', name: 'enz' });
  expect(lists.choiceFor({ language: 'de' }, { list: 'Club' })).toEqual({ language: 'de' });
  expect(lists.choiceFor({}, { list: 'Gone' })).toEqual({ language: 'en' });
  expect(await lists.resolve({ list: 'Gone' }, server)).toMatchObject({
    refused: 'no-such-list',
    names: ['Club', 'Enz'],
  });
});

test('a record with no id goes on with the list of its name, or else the default', async () => {
  const { lists } = await start({ WORD_LISTS: folderOf({ 'en/Club.txt': 'at\ncat' }) });
  const nameOf = async (wordList) => (await lists.of({ language: 'en', wordList })).name;
  expect(await nameOf('club.txt')).toBe('Club');
  expect(await nameOf('gone.txt')).toBe(ENGLISH);
  expect(await nameOf(undefined)).toBe(ENGLISH);
});
