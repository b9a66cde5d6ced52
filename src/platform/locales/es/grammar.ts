import type { Coordinate } from '../locale.js';
import { choiceNames } from './names.js';

const ALL_OF = new Intl.ListFormat('es');

/** Before the sound of an i, `y` becomes `e`. Intl knows that, but not when markup comes first. */
export const list = (items: Iterable<string>): string =>
  ALL_OF.format(items).replace(/ y (?=\*+h?[ií](?![aeo]))/i, ' e ');

/** A list after a negation. */
export const noneOf = (items: string[]): string => items.join(' ni ');

export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${Math.abs(count) === 1 ? one : many}`;

export const points = (count: number): string => plural(count, 'punto');

export const tiles = (count: number): string => plural(count, 'ficha');

export const days = (count: number): string => plural(count, 'día');

export const coordinate = ({ start, direction }: Coordinate): string => `${start} ${choiceNames[direction]}`;
