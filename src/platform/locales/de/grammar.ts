import type { Coordinate } from '../locale.js';
import { choiceNames } from './names.js';

const ALL_OF = new Intl.ListFormat('de');

export const list = (items: Iterable<string>): string => ALL_OF.format(items);

export const plural = (count: number, one: string, many: string): string =>
  `${count} ${Math.abs(count) === 1 ? one : many}`;

export const points = (count: number): string => plural(count, 'Punkt', 'Punkte');

export const tiles = (count: number): string => plural(count, 'Stein', 'Steine');

export const days = (count: number): string => plural(count, 'Tag', 'Tage');

export const coordinate = ({ start, direction }: Coordinate): string => `${start} ${choiceNames[direction]}`;
