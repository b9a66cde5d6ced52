import type { Coordinate } from '../locale.js';
import { choiceNames } from './names.js';

const ALL_OF = new Intl.ListFormat('fr');

export const list = (items: Iterable<string>): string => ALL_OF.format(items);

/** A list after a negation. */
export const noneOf = (items: string[]): string => items.join(' ni ');

/** Zero is singular in French. */
export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${Math.abs(count) < 2 ? one : many}`;

export const points = (count: number): string => plural(count, 'point');

export const tiles = (count: number): string => plural(count, 'lettre');

export const days = (count: number): string => plural(count, 'jour');

export const coordinate = ({ start, direction }: Coordinate): string => `${start} ${choiceNames[direction]}`;
