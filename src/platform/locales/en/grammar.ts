import type { Coordinate } from '../locale.js';

const ALL_OF = new Intl.ListFormat('en-GB');
const ONE_OF = new Intl.ListFormat('en-GB', { type: 'disjunction' });

export const list = (items: Iterable<string>): string => ALL_OF.format(items);

export const either = (items: Iterable<string>): string => ONE_OF.format(items);

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const coordinate = ({ start, direction }: Coordinate): string => `${start} ${direction}`;
