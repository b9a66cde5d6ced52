import { existsSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { define } from '../../../src/core/lexicon/definitions/define.js';
import { ADDED_WORDS } from '../../../src/core/lexicon/english/amendments.js';
import { readWords } from '../../../src/core/lexicon/read-words.js';

const words = [...(await readWords('en')).words];

test('gives the most usual sense, without its examples', () => {
  expect(define('QUIRK')).toEqual({
    headword: 'QUIRK',
    partOfSpeech: 'noun',
    text: 'a strange attitude or habit',
    modelWritten: false,
    offensive: false,
  });
});

test.each([
  ['QUIRKS', 'QUIRK', 'noun'],
  ['FOXES', 'FOX', 'noun'],
  ['MICE', 'MOUSE', 'noun'],
  ['BEES', 'BEE', 'noun'],
  ['RAN', 'RUN', 'verb'],
  ['RATED', 'RATE', 'verb'],
  ['SINGED', 'SINGE', 'verb'],
  ['ARE', 'BE', 'verb'],
  ['HAPPIEST', 'HAPPY', 'adjective'],
  ['QIS', 'QI', 'noun'],
  ['ZAS', 'ZA', 'noun'],
  ['DOXED', 'DOX', 'verb'],
  ['GIBBED', 'GIB', 'verb'],
  ['UGHS', 'UGH', 'interjection'],
  ['NAOI', 'NAOS', 'noun'],
  ['OVERMATCHING', 'OVERMATCH', 'verb'],
  ['REHEMMED', 'REHEM', 'verb'],
])('follows %s to %s (%s)', (word, headword, partOfSpeech) => {
  expect(define(word)).toMatchObject({ headword, partOfSpeech });
});

test.each(['SEED', 'LIVER', 'NEWS', 'FOREST', 'CONSTRUCTOR', 'WORMER', 'GAMER'])(
  'takes %s as it stands',
  (word) => {
    expect(define(word)?.headword).toBe(word);
  },
);

test.each(['TABLEST', 'QIED', 'PARIS', 'NASA', 'ZZZZ', '', 'RUN%1', 'ICE_CREAM'])(
  'has nothing for "%s"',
  (word) => {
    expect(define(word)).toBeUndefined();
  },
);

test.each([
  ['REHEM', 'to hem again'],
  ['MISDIAL', 'to dial wrongly'],
  ['UNSAWED', 'not sawed'],
  ['OVERFUSSY', 'too fussy'],
  ['UNWITTY', 'not witty'],
  ['ADORNER', 'one that adorns'],
  ['PITIERS', 'one that pities'],
  ['CRAGGILY', 'in a way that is craggy'],
  ['FEYNESS', 'the quality of being fey'],
  ['OARLESS', 'having no oar'],
])('explains %s by its stem', (word, text) => {
  expect(define(word)).toMatchObject({ text, modelWritten: true, offensive: false });
});

test.each([
  ['RETREE', 'TREE'],
  ['RETREES', 'TREE'],
  ['DIABLE', 'DIE'],
  ['TOGED', 'TOG'],
  ['KENTED', 'KENT'],
  ['WHORISHLY', 'an offensive stem'],
])('does not explain %s by %s', (word) => {
  expect(words).toContain(word);
  expect(define(word)).toBeUndefined();
});

test.each([
  ['HAS', 'to own or hold'],
  ['HAD', 'to own or hold'],
  ['MADE', 'to create'],
  ['TOOK', 'to lay hold of'],
  ['BATS', define('BAT').text],
  ['BEARS', 'to carry'],
  ['BUILDINGS', 'walls and a roof'],
])('gives %s its commonest sense', (word, text) => {
  expect(define(word)?.text).toContain(text);
});

test('does not take BING from BE', () => {
  expect(define('BING')?.headword).not.toBe('BE');
});

test('prefers our gloss of a two-letter word for its plural too', () => {
  expect(define('XIS')?.text).toContain('Greek letter');
});

test('has a model-written gloss for function words', () => {
  for (const headword of ['THE', 'AND', 'THEY', 'WHOEVER']) {
    expect(define(headword)).toMatchObject({ headword, modelWritten: true });
  }
});

test('defines every word added to the list', () => {
  for (const word of ADDED_WORDS) expect(define(word), word).toBeDefined();
}, 30_000);

test.each([
  'WOP',
  'GRINGO',
  'SHIKSA',
  'PAPIST',
  'DILDOS',
  'SEXTED',
  'WAZZED',
  'FUCKED',
  'SHITS',
  'FELLATIO',
  'NYMPHET',
  'CONCUPISCENCE',
])('marks %s as offensive', (word) => {
  expect(define(word)?.offensive).toBe(true);
});

test('prefers a clean sense to an offensive one', () => {
  expect(define('HORNY')).toMatchObject({ text: expect.stringContaining('horns'), offensive: false });
  expect(define('FAGGOT')?.text).not.toContain('offensive');
});

test('keeps every text short and free of examples', () => {
  const definitions = words.filter((_, index) => index % 600 === 0).map(define);
  const texts = definitions.flatMap((found) => (found?.modelWritten === false ? found.text : []));
  expect(texts.length).toBeGreaterThan(100);
  for (const text of texts) expect(text).toMatch(/^[^"`]{2,140}$/);
});

test.runIf(existsSync('/dev/fd'))('leaves no file open after many look-ups', () => {
  define('QUIRKS');
  const before = readdirSync('/dev/fd').length;
  for (let count = 0; count < 200; count++) define('QUIRKS');
  expect(readdirSync('/dev/fd').length).toBeLessThanOrEqual(before);
});
