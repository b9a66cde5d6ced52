import { letterOf, MAX_LETTERS } from '../lexicon/graph.js';
import { alphabetOf, BLANK, type TileSet } from '../tilesets/tile-set.js';

/** A tile as a small number: its `Letter`, or `BLANK_TILE`. A blank on the board is its letter plus `AS_BLANK`. */
export type Tile = number;

export const BLANK_TILE: Tile = 0;
/** A power of two above every letter. */
export const AS_BLANK = 64;
/** How many kinds of tile the largest set has, with the blank. */
export const MAX_KINDS = MAX_LETTERS + 1;

/** How many of each tile a set has, by tile. */
export const supplyOf = (tileSet: TileSet): number[] =>
  Array.from(BLANK + alphabetOf(tileSet), (tile) => tileSet.tiles[tile]![0]);

export const isVowel = (capital: string): boolean => /^[AEIOUÆØ]/.test(capital.normalize('NFD'));

/** Turns a set's tiles into numbers and back. */
export class Alphabet {
  /** How many kinds of tile there are, with the blank. */
  readonly kinds: number;
  /** By tile. */
  readonly values = new Uint8Array(2 * AS_BLANK);
  private readonly characters: string[] = [BLANK];
  /** By character code. */
  private readonly tiles: Uint8Array;

  constructor(tileSet: TileSet) {
    const letters = alphabetOf(tileSet);
    const codes = Array.from(letters + letters.toLowerCase(), (character) => character.charCodeAt(0));
    this.kinds = letters.length + 1;
    this.tiles = new Uint8Array(Math.max(...codes) + 1);
    for (const capital of letters) {
      const letter = letterOf(letters, capital);
      this.values[letter] = tileSet.tiles[capital]![1];
      this.name(letter, capital);
      this.name(letter + AS_BLANK, capital.toLowerCase());
    }
  }

  /** The tile at a place in a rack or on a board; 0 for an empty square. */
  tileAt(text: string, index: number): Tile {
    return this.tiles[text.charCodeAt(index)]!;
  }

  encode(text: string): Tile[] {
    const tiles = [];
    for (let index = 0; index < text.length; index++) tiles.push(this.tileAt(text, index));
    return tiles;
  }

  decode(tiles: readonly Tile[]): string {
    return tiles.reduce((text, tile) => text + this.characters[tile]!, '');
  }

  valueOf(tiles: readonly Tile[]): number {
    return tiles.reduce((sum, tile) => sum + this.values[tile]!, 0);
  }

  private name(tile: Tile, character: string): void {
    this.characters[tile] = character;
    this.tiles[character.charCodeAt(0)] = tile;
  }
}
