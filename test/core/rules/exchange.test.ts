import { expect, test } from 'vitest';
import { requireMove } from '../../../src/core/rules/act.js';
import { bagOf } from '../../../src/core/rules/state.js';
import { viewOf } from '../../../src/core/rules/view.js';
import { SPANISH_TILES } from '../../../src/core/tilesets/spanish.js';
import { after, attempt, gameWith, withBag } from '../../support/positions.js';

const RACKS = ['ABCDEFG', 'HIJLMNO'];
const spanish = (count) => withBag({ ...gameWith(RACKS, { language: 'es' }), tileSet: SPANISH_TILES }, count);

test('Spanish may exchange as many tiles as the bag holds', () => {
  const next = after(spanish(3), '-EFG');
  expect([next.racks[0].length, bagOf(next)]).toEqual([7, 'EFG']);
  expect(attempt(spanish(3), '-DEFG')).toEqual({ refused: 'small-bag', count: 3, limitsExchange: true });
});

test('the exchange is offered in Spanish until the bag is empty, and in English down to seven', () => {
  const games = [spanish(1), spanish(0), withBag(gameWith(RACKS), 7), withBag(gameWith(RACKS), 6)];
  expect(games.map((game) => requireMove(viewOf(game, 0), 'exchange')?.count)).toEqual([
    undefined,
    0,
    undefined,
    6,
  ]);
});
