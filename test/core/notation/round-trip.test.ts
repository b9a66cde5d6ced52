import { expect, test } from 'vitest';
import { parseCgp, tilesNamedIn } from '../../../src/core/notation/cgp.js';
import { makeGcg } from '../../../src/core/notation/make-gcg.js';
import { makeMove, parseMove } from '../../../src/core/notation/move.js';
import { parseGcg } from '../../../src/core/notation/parse-gcg.js';
import { interpret } from '../../../src/core/notation/reading.js';
import { makeRecorded } from '../../../src/core/notation/recorded-tiles.js';
import { rescore } from '../../../src/core/notation/rescore.js';
import { act, startGame } from '../../../src/core/rules/act.js';
import { DIRECTIONS, letterAt, step } from '../../../src/core/rules/board.js';
import { endingOf } from '../../../src/core/rules/game.js';
import { checkPlay } from '../../../src/core/rules/legality.js';
import { normalise } from '../../../src/core/rules/placement.js';
import { isRefusal } from '../../../src/core/rules/refusal.js';
import { stateOf } from '../../../src/core/rules/state.js';
import { shuffle } from '../../../src/core/rules/tiles.js';
import { viewOf } from '../../../src/core/rules/view.js';
import { tileSetOf, withCustomaryBoard } from '../../../src/core/tilesets/index.js';
import { alphabetOf, LANGUAGES } from '../../../src/core/tilesets/tile-set.js';
import { seeded } from '../../support/seeded.js';

const anyWord = () => true;
const PLAYERS = [
  { id: '1', name: 'One' },
  { id: '2', name: 'Two' },
];

function randomAction(view, random) {
  const alphabet = alphabetOf(view.tileSet);
  if (view.bagCount >= 7 && random(8) === 0) return { type: 'exchange', tiles: view.rack.slice(random(7)) };
  for (let tries = 0; tries < 2000; tries++) {
    const [square, direction] = [random(225), DIRECTIONS[random(2)]];
    let letters = '';
    for (const tile of shuffle(view.rack, random).slice(random(view.rack.length))) {
      while (letterAt(view.board, step(square, direction, letters.length))) letters += '.';
      letters += tile === '?' ? alphabet[random(alphabet.length)].toLowerCase() : tile;
    }
    const placement = { square, direction, letters };
    if (!isRefusal(checkPlay(view, placement, anyWord)))
      return { type: 'play', placement: normalise(view.board, placement) };
  }
  return { type: 'pass' };
}

/** A whole game in which any letters are a word, with what each mover saw and did. */
function playGame(language, length) {
  const random = seeded(LANGUAGES.indexOf(language) + 1);
  const settings = withCustomaryBoard({ language, length, wordList: 'CSW24', board: 'text' });
  const turns = [];
  const context = () => ({ now: 0, requestId: `${turns.length}`, random, isWord: anyWord });
  let game = startGame(settings, tileSetOf(settings), PLAYERS, context());
  while (!endingOf(game)) {
    const view = viewOf(game, stateOf(game).toMove);
    const action = randomAction(view, random);
    turns.push({ view, action });
    game = act(game, view.seat, action, context());
  }
  return { game, turns, plays: turns.filter(({ action }) => action.type === 'play') };
}

function makeCgp({ tileSet, board, rack }) {
  const rows = board.match(/.{15}/g).map((row) => row.replace(/\.+/g, (run) => run.length));
  return `${makeRecorded(tileSet, `${rows.join('/')} ${rack}`)}/ 0/0 0 ld ${tileSet.distribution.toLowerCase()};`;
}

test.each(LANGUAGES.flatMap((language) => ['full', 'short'].map((length) => [language, length])))(
  'a game in %s with a %s bag reads back from GCG',
  (language, length) => {
    const { game, plays } = playGame(language, length);
    const record = parseGcg(Buffer.from(makeGcg(game)));
    const written = record.events.filter(({ type }) => type === 'play');
    expect(record.tileSet).toBe(tileSetOf({ language, length }));
    expect(written.map(({ rack, placement }) => [rack, placement])).toEqual(
      plays.map(({ view, action }) => [view.rack, action.placement]),
    );
    expect(rescore(record)).toEqual({ plays: plays.length, totals: viewOf(game).scores, mismatches: [] });
  },
);

test.each(LANGUAGES)(
  'in %s, positions, typed moves and a record that names no tiles read back',
  (language) => {
    const { game, plays } = playGame(language, 'full');
    for (const { view, action } of plays) {
      const { tileSet, board, rack } = view;
      const line = makeCgp(view);
      expect(parseCgp(tilesNamedIn(line).tileSet, line)).toMatchObject({ board, rack });
      const move = parseMove(tileSet, `${makeMove(tileSet, board, action.placement)} · 12 points`);
      expect(interpret(view, move, move.start, anyWord).reading.placement).toEqual(action.placement);
    }
    const unnamed = makeGcg(game).replace(/^#(lexicon|tile-distribution).*\n/gm, '');
    expect(parseGcg(unnamed).tileSet.language).toBe(language);
  },
);
