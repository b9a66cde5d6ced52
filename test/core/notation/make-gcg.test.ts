import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeGcg } from '../../../src/core/notation/make-gcg.js';
import { parseGcg } from '../../../src/core/notation/parse-gcg.js';
import { rescore } from '../../../src/core/notation/rescore.js';
import { RULE_SETS } from '../../../src/core/rules/choices.js';
import { viewOf } from '../../../src/core/rules/view.js';
import { after, at, gameWith, withBag } from '../../support/positions.js';
import { randomGame } from '../../support/random-games.js';

const CHALLENGE = { type: 'challenge' };

test('every game replays to its own totals', () => {
  const records = [];
  const name = fc.oneof(
    fc.constantFrom('Ann', 'Ann_2', 'a: b', '', '\n>x: -', 'Zoë', '🎲'),
    fc.string({ unit: 'binary' }),
  );
  const timer = fc.constantFrom(undefined, { kind: 'turn', minutes: 5 }, { kind: 'clock', minutes: 2 });
  const property = fc.property(
    fc.nat(),
    fc.array(name, { minLength: 1, maxLength: 4 }),
    fc.record({ rules: fc.constantFrom(...RULE_SETS), timer }),
    fc.constantFrom(10, 20, 75),
    (seed, names, settings, idleness) => {
      const game = randomGame(
        seed,
        settings.rules === 'casual' ? names : [names[0], names.at(-1)],
        settings,
        idleness,
      );
      const view = viewOf(game);
      const plays = view.events.filter(({ type }) => type === 'play').length;
      records.push(makeGcg(game));
      expect(rescore(parseGcg(records.at(-1)))).toEqual({ plays, totals: view.scores, mismatches: [] });
    },
  );
  fc.assert(property, { seed: 6, numRuns: 80 });

  const marks = [
    / -- /,
    /\(challenge\)/,
    /lost the turn/,
    /out of time\./,
    /time and resigned/,
    /resigned/,
    /abandoned/,
    /\(time\)/,
    /: \(\S+\) \+/,
    / (\S+) \(\1\) -/,
    /#player4/,
  ];
  expect(marks.filter((mark) => !records.some((record) => mark.test(record)))).toEqual([]);
}, 30_000);

test('a record has the racks, the verdicts and the way that it ended', () => {
  const opening = gameWith(['AIKQRUV', 'EGIIOUV'], { rules: 'five-point' });
  const played = after(opening, '8D QUIRV', CHALLENGE, '-', '8D QUIRK', CHALLENGE, '-IIV');
  const game = after(played, { type: 'resign' });
  const players = [
    { id: '1', name: 'Zoë: the\nGreat' },
    { id: '2', name: 'Zoë the Great' },
  ];
  expect(makeGcg({ ...game, players }).split('\n')).toEqual([
    '#character-encoding UTF-8',
    '#lexicon test',
    '#tile-distribution english',
    '#player1 Zoë_the_Great_1 Zoë: the Great',
    '#player2 Zoë_the_Great_2 Zoë the Great',
    '#description Played with Tripleword, under five-point rules',
    '>Zoë_the_Great_1: AIKQRUV 8D QUIRV +54 54',
    '>Zoë_the_Great_1: AIKQRUV -- -54 0',
    '>Zoë_the_Great_2: EGIIOUV - +0 0',
    '>Zoë_the_Great_1: AIKQRUV 8D QUIRK +56 56',
    `>Zoë_the_Great_1: ${played.racks[0]} (challenge) +5 61`,
    '>Zoë_the_Great_2: EGIIOUV -IIV +0 0',
    `#note Zoë_the_Great_1 resigned, holding ${played.racks[0]}.`,
    `#rack2 ${played.racks[1]}`,
    '',
  ]);
});

test.each([
  ['FRA24', '#lexicon FRA24'],
  ['built-in English', '#lexicon built-in_English'],
  ['a\n#tile-distribution german', '#lexicon a_tile-distribution_german'],
])('a game with the list %j names it, and reads back in its own tiles', (wordList, pragma) => {
  const record = makeGcg(after(gameWith(['AIKQRUV', 'EGIIOUV'], { wordList }), '8D QUIRK'));
  expect(record.split('\n')[1]).toBe(pragma);
  expect(parseGcg(record).tileSet.language).toBe('en');
});

test('an empty rack is written as nothing, between two spaces', () => {
  const lastTurn = withBag(gameWith(['S', 'EGIIOUV'], { rules: 'five-point' }), 0);
  const play = { type: 'play', seat: 0, placement: at('15A AS'), words: ['AS'], score: 2, out: true, at: 0 };
  const log = [...lastTurn.log, { event: play, requestId: 'out', rack: 'S' }];
  const record = makeGcg(after({ ...lastTurn, log, racks: ['', 'EGIIOUV'] }, CHALLENGE));
  expect(record).toContain('>P1:  (challenge) +5 7\n');
});
