import type { Game, Seat } from './game.js';
import { RACK_SIZE, sortTiles, without } from './tiles.js';

/**
 * Fills a rack from the bag. A seat draws its own reserved tiles first, and another seat's only when nothing else is
 * left, so that a takeback neither gets rid of a bad draw nor hands it to an opponent.
 */
export function refill(
  game: Pick<Game, 'tileSet' | 'reserved'>,
  seat: Seat,
  kept: string,
  bag: string,
  random: (limit: number) => number,
): { rack: string; reserved?: string[] } {
  let [rack, rest, reserved] = [kept, bag, game.reserved];
  const inBag = (tiles: string): string => without(tiles, without(tiles, rest));
  while (rack.length < RACK_SIZE && rest) {
    const own = inBag(reserved?.[seat] ?? '');
    const source = own || without(rest, reserved?.join('') ?? '') || rest;
    const tile = source.charAt(random(source.length));
    rack += tile;
    rest = without(rest, tile);
    reserved = reserved?.map((tiles, owner) => (owner === seat ? without(own, tile) : inBag(tiles)));
  }
  return { rack: sortTiles(game.tileSet, rack), reserved };
}
