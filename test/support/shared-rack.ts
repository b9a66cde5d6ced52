import { Evaluator } from '../../src/core/engine/evaluator.js';
import { readLeaves } from '../../src/core/engine/leaves.js';
import { makeMove } from '../../src/core/notation/move.js';
import { spell } from '../../src/core/rules/placement.js';
import { boardOf } from '../../src/features/duplicate/duplicate.js';
import { dayOf } from '../../src/features/stats/days.js';
import { words } from './positions.js';

const evaluator = new Evaluator(words.lexicon, readLeaves('en'));

/** Every inoffensive play, the highest score first. */
export const playsIn = ({ board, rack }) =>
  [...evaluator.plays({ board, rack, bagCount: 7, outBonus: 0 }, 'inoffensive', 'score')]
    .filter(({ kept }) => kept.includes('?') === rack.includes('?'))
    .map(({ action: { placement }, score }) => {
      const move = makeMove(words.lexicon.tileSet, board, placement);
      return { placement, score, move, word: spell(board, placement) };
    });

/** Today's puzzle, which somebody must have asked for, and its plays. */
export async function puzzleOf({ store, time, guild }, language = 'en') {
  const puzzles = store.namespace('puzzles');
  const { wordListId } = (await store.namespace('dailies').get(guild.id)).days.at(-1);
  const puzzle = await puzzles.get(`${dayOf(time.now())}/${wordListId}`);
  return { ...puzzle, plays: language === 'en' ? playsIn(puzzle) : [] };
}

/** The channel's stored duplicate game, and the plays of its open round. */
export async function roundOf({ store, key }) {
  const game = await store.namespace('duplicates').get(key);
  return { ...game, plays: playsIn({ board: boardOf(game), rack: game.stage.rack }) };
}
