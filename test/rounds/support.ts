import { Evaluator } from '../../src/engine/evaluator.js';
import { readLeaves } from '../../src/engine/leaves.js';
import { makeMove } from '../../src/notation/move.js';
import { dayOf } from '../../src/rounds/days.js';
import { boardOf } from '../../src/rounds/duplicate.js';
import { spell } from '../../src/rules/placement.js';
import { words } from '../support/positions.js';

const evaluator = new Evaluator(words.lexicon, readLeaves('en'));

/** Every polite play, the highest score first. */
export const playsIn = ({ board, rack }) =>
  [...evaluator.plays({ board, rack, bagCount: 7, outBonus: 0 }, 'polite', 'score')]
    .filter(({ kept }) => kept.includes('?') === rack.includes('?'))
    .map(({ action: { placement }, score }) => {
      const move = makeMove(words.lexicon.tileSet, board, placement);
      return { placement, score, move, word: spell(board, placement) };
    });

/** Today's puzzle, which somebody must have asked for, and its plays. */
export async function puzzleOf({ store, time }, language = 'en') {
  const puzzle = await store.namespace('puzzles').get(`${dayOf(time.now())}/${language}`);
  return { ...puzzle, plays: language === 'en' ? playsIn(puzzle) : [] };
}

/** The channel's stored duplicate game, and the plays of its open round. */
export async function roundOf({ store, key }) {
  const game = await store.namespace('duplicates').get(key);
  return { ...game, plays: playsIn({ board: boardOf(game), rack: game.stage.rack }) };
}
