// A play in the making: where each rack tile lies, and where the next one will go. Every function here is pure.
import {
  type Board,
  CENTRE,
  columnOf,
  crossing,
  type Direction,
  DIRECTIONS,
  EMPTY,
  letterAt,
  rowOf,
  type Square,
  step,
} from '../../core/rules/board.js';
import type { BoardAndRack } from '../../core/rules/legality.js';
import { shownDirection } from '../../core/rules/orientation.js';
import {
  laidTiles,
  misplacement,
  normalise,
  type Placement,
  type Start,
} from '../../core/rules/placement.js';
import { isRefusal } from '../../core/rules/refusal.js';
import { scorePlacement, type Scoring } from '../../core/rules/scoring.js';
import { BLANK, isBlank, without } from '../../core/rules/tiles.js';
import type { TileSet } from '../../core/tilesets/tile-set.js';
import type { Refusal } from '../messages/index.js';

/** All that a draft depends on. */
export interface Position extends BoardAndRack {
  tileSet: TileSet;
}

export interface DraftTile {
  id: number;
  /** A capital, `BLANK`, or the lower case of the letter that a laid blank stands for. */
  letter: string;
  /** Absent while it is on the rack. */
  square?: Square;
}

export interface Draft extends Position {
  /** In the rack's order. A laid tile keeps its slot, so that the others stay under the finger. */
  tiles: DraftTile[];
  /** The arrow on the board. */
  cursor?: Start;
  /** The id of a rack tile that was tapped first, and waits for its square. */
  selected?: number;
  /** The id of a laid blank whose letter is being chosen. */
  naming?: number;
  /** Where the typing of a word has got to. */
  typed?: {
    /** The letters of the board's tiles that the arrow has just skipped, which may be typed too. */
    ahead: string;
    /** The letters that the next may join to make a tile such as CH, and how things stood before them. */
    last?: { letters: string; before: DraftTile[]; cursor?: Start };
  };
}

export type Target = { square: Square; slot?: undefined } | { slot: number; square?: undefined };

export type Evaluation = (Scoring & { placement: Placement }) | Refusal | { refused: 'not-in-line' };

type Laid = DraftTile & { square: Square };

export const laidIn = ({ tiles }: Draft): Laid[] =>
  tiles.filter((tile): tile is Laid => tile.square !== undefined).sort((a, b) => a.square - b.square);

export const tileAt = ({ tiles }: Draft, square: Square): DraftTile | undefined =>
  tiles.find((tile) => tile.square === square);

export const rackLetter = ({ letter }: DraftTile): string => (isBlank(letter) ? BLANK : letter);

const onRack = (tile: DraftTile): DraftTile => ({ id: tile.id, letter: rackLetter(tile) });

const isCovered = (board: Board, { square }: DraftTile): boolean => letterAt(board, square) !== undefined;

/**
 * Carries a draft over to a new position. Tiles that are no longer held go, and the arrow with them. Tiles whose
 * squares were taken return to the rack, and new tiles join at its end.
 */
export function rebase({ tiles, cursor }: Pick<Draft, 'tiles' | 'cursor'>, position: Position): Draft {
  const { board, rack, tileSet } = position;
  // Of two like tiles, the one that was played is the one whose square is now taken.
  const keptFirst = tiles.toSorted((a, b) => Number(isCovered(board, a)) - Number(isCovered(board, b)));
  const kept = new Set<DraftTile>();
  let drawn = rack;
  for (const tile of keptFirst) {
    if (drawn.includes(rackLetter(tile))) kept.add(tile);
    drawn = without(drawn, rackLetter(tile));
  }
  const nextId = Math.max(-1, ...tiles.map(({ id }) => id)) + 1;
  return {
    board,
    rack,
    tileSet,
    cursor: kept.size === tiles.length ? cursor : undefined,
    tiles: [
      ...tiles.filter((tile) => kept.has(tile)).map((tile) => (isCovered(board, tile) ? onRack(tile) : tile)),
      ...Array.from(drawn, (letter, index) => ({ id: nextId + index, letter })),
    ],
  };
}

/** Puts the tiles in the order of `rack`. Laid tiles stay where they are. */
export function inRackOrder(draft: Draft): Draft {
  const rest = [...draft.tiles];
  const take = (letter: string): DraftTile[] =>
    rest.splice(
      rest.findIndex((tile) => rackLetter(tile) === letter),
      1,
    );
  return { ...draft, tiles: Array.from(draft.rack).flatMap(take) };
}

/** The blank that needs a letter, or is having it changed. */
export const blankToName = (draft: Draft): Laid | undefined =>
  laidIn(draft).find(({ id, letter }) => letter === BLANK || id === draft.naming);

export function nameBlank(draft: Draft, id: number, letter: string): Draft {
  return change(draft, id, (tile) => ({ ...tile, letter: letter.toLowerCase() }));
}

export const takeBack = (draft: Draft, id: number): Draft => change(draft, id, onRack);

export const recall = (draft: Draft): Draft => ({
  ...settled(draft),
  tiles: draft.tiles.map(onRack),
  cursor: undefined,
});

/** Puts a tile in a slot or on a square. A draft tile that is on that square takes its place. */
export function move(draft: Draft, id: number, { square, slot }: Target): Draft {
  const moved = draft.tiles.find((tile) => tile.id === id);
  if (!moved || letterAt(draft.board, square)) return draft;
  if (square === undefined) {
    const others = draft.tiles.filter((tile) => tile !== moved);
    return { ...settled(draft), tiles: others.toSpliced(slot, 0, onRack(moved)) };
  }
  const tiles = draft.tiles.map((tile) => {
    if (tile === moved) return { ...tile, square };
    if (tile.square !== square) return tile;
    return moved.square === undefined ? onRack(tile) : { ...tile, square: moved.square };
  });
  return { ...settled(draft), tiles, cursor: undefined };
}

/** Deals the tiles on the rack to its slots afresh. Laid tiles stay where they are. */
export function shuffle(draft: Draft, random: () => number): Draft {
  const before = draft.tiles.filter(({ square }) => square === undefined);
  const rest = [...before];
  const after = before.flatMap(() => rest.splice(Math.floor(random() * rest.length), 1));
  // A shuffle that changed nothing would look like a missed tap.
  if (after.every(({ letter }, index) => letter === before[index]?.letter)) after.push(...after.splice(0, 1));
  return {
    ...draft,
    typed: undefined,
    tiles: draft.tiles.map((tile) => after[before.indexOf(tile)] ?? tile),
  };
}

/** Lays a rack tile at the arrow. With no arrow, selects it. */
export function tapTile(draft: Draft, id: number): Draft {
  if (draft.cursor) return layAtCursor(draft, draft.cursor, id);
  return { ...draft, selected: draft.selected === id ? undefined : id };
}

/** Lays the selected tile, takes a laid one back, or turns the arrow: across, down, off. */
export function tapSquare(draft: Draft, square: Square): Draft {
  const { cursor, selected } = draft;
  if (letterAt(draft.board, square)) return draft;
  if (selected !== undefined) return move(draft, selected, { square });
  const tile = tileAt(draft, square);
  if (tile && isBlank(tile.letter)) return { ...draft, naming: tile.id };
  if (tile) return { ...takeBack(draft, tile.id), cursor: cursor && { ...cursor, square } };
  const across = shownDirection(draft.tileSet, 'across');
  const down = crossing(across);
  if (cursor?.square === square)
    return {
      ...settled(draft),
      cursor: cursor.direction === across ? { square, direction: down } : undefined,
    };
  const laid = laidIn(draft);
  const continuesDown = laid.length > 0 && laid.every((other) => inLine(down, other.square, square));
  return { ...settled(draft), cursor: { square, direction: continuesDown ? down : across } };
}

/** Where the keyboard acts: at the arrow, or else the centre. */
export const cursorOf = ({ cursor, tileSet }: Draft): Start =>
  cursor ?? { square: CENTRE, direction: shownDirection(tileSet, 'across') };

export function moveCursor(draft: Draft, way: Direction, distance: number): Draft {
  const { square, direction } = cursorOf(draft);
  return { ...settled(draft), cursor: { square: step(square, way, distance) ?? square, direction } };
}

export function turnCursor(draft: Draft): Draft {
  const { square, direction } = cursorOf(draft);
  return { ...settled(draft), cursor: { square, direction: crossing(direction) } };
}

/** Takes back the tile at the arrow, or else the nearest one behind it. */
export function backspace(draft: Draft): Draft {
  const { square, direction } = cursorOf(draft);
  const laid = laidIn(draft);
  const isBehind = (tile: Laid): boolean => tile.square <= square && inLine(direction, tile.square, square);
  const tile = laid.findLast(isBehind) ?? laid.at(-1);
  return tile ? { ...takeBack(draft, tile.id), cursor: { square: tile.square, direction } } : draft;
}

/** Replaces the draft with a whole play, such as a hint. */
export function layPlacement(draft: Draft, placement: Placement): Draft {
  return laidTiles(placement).reduce((next, { square, letter }) => {
    const tile = findOnRack(next, isBlank(letter) ? BLANK : letter);
    return tile ? change(next, tile.id, ({ id }) => ({ id, letter, square })) : next;
  }, recall(draft));
}

/** The play that the laid tiles make, or what is wrong with where they lie. It knows no word list. */
export function evaluate(draft: Draft): Evaluation | undefined {
  const laid = laidIn(draft);
  const [first, last] = [laid[0], laid.at(-1)];
  if (!first || !last) return undefined;
  const direction = DIRECTIONS.find((way) => laid.every(({ square }) => inLine(way, square, first.square)));
  if (!direction) return { refused: 'not-in-line' };
  const letters = lineFrom({ square: first.square, direction })
    .filter((square) => square <= last.square)
    .map((square) => tileAt(draft, square)?.letter ?? EMPTY)
    .join('');
  const placement = normalise(draft.board, { square: first.square, direction, letters });
  return (
    misplacement(draft.tileSet, draft.board, placement) ?? {
      ...scorePlacement(draft.tileSet, draft.board, placement),
      placement,
    }
  );
}

export const isPlay = (evaluation?: Evaluation): evaluation is Scoring & { placement: Placement } =>
  evaluation !== undefined && !isRefusal(evaluation);

const inLine = (direction: Direction, a: Square, b: Square): boolean =>
  direction === 'across' ? rowOf(a) === rowOf(b) : columnOf(a) === columnOf(b);

/** The squares from a start to the edge. */
function lineFrom({ square, direction }: Start): Square[] {
  const next = step(square, direction);
  return next === undefined ? [square] : [square, ...lineFrom({ square: next, direction })];
}

export function layAtCursor(draft: Draft, cursor: Start, id: number): Draft {
  const [square, next] = lineFrom(cursor).filter((one) => !letterAt(draft.board, one) && !tileAt(draft, one));
  if (square === undefined) return draft;
  return { ...move(draft, id, { square }), cursor: { ...cursor, square: next ?? square } };
}

export const findOnRack = ({ tiles }: Draft, letter: string): DraftTile | undefined =>
  tiles.find((tile) => tile.square === undefined && tile.letter === letter);

/** With no tile waiting for a square or a letter. */
const settled = (draft: Draft): Draft => ({
  ...draft,
  selected: undefined,
  naming: undefined,
  typed: undefined,
});

const change = (draft: Draft, id: number, update: (tile: DraftTile) => DraftTile): Draft => ({
  ...settled(draft),
  tiles: draft.tiles.map((tile) => (tile.id === id ? update(tile) : tile)),
});
