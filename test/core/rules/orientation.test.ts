import { expect, test } from 'vitest';
import { columnOf, premiumAt, rowOf, squareName } from '../../../src/core/rules/board.js';
import { columnLabel, rowLabel, shownSquare } from '../../../src/core/rules/orientation.js';
import { lobby } from '../../../src/core/rules/schema.js';
import { tileSetOf, withCustomaryBoard } from '../../../src/core/tilesets/index.js';
import { LANGUAGES } from '../../../src/core/tilesets/tile-set.js';

test('only new French games are transposed, and the setting is stored', () => {
  const stored = (language) =>
    lobby.shape.settings.parse(
      withCustomaryBoard({ language, length: 'short', wordList: 'test', board: 'text' }),
    );
  expect(LANGUAGES.filter((language) => tileSetOf(stored(language)).transposed)).toEqual(['fr']);
});

test.each([{}, { transposed: true }])('with %j, each square is drawn under its own labels', (orientation) => {
  for (let square = 0; square < 225; square++) {
    const shown = shownSquare(orientation, square);
    const [row, column] = [rowLabel(orientation, rowOf(shown)), columnLabel(orientation, columnOf(shown))];
    expect(orientation.transposed ? row + column : column + row).toBe(squareName(square));
    expect([shownSquare(orientation, shown), premiumAt(shown)]).toEqual([square, premiumAt(square)]);
  }
});
