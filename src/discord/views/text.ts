const LIST = new Intl.ListFormat('en-GB');
const ALTERNATIVES = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** Makes someone's text safe to show: it cannot ping, format, link or start a new line. */
export function escape(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ')
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(/[\\*_~`|<>#[\]:./@]|^[-+]/g, '\\$&')
    .replaceAll('@', '@\u200b');
}

export const bold = (text: string): string => `**${escape(text)}**`;

export const list = (items: Iterable<string>): string => LIST.format(items);

export const either = (items: Iterable<string>): string => ALTERNATIVES.format(items);

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const signed = (points: number): string => (points < 0 ? `−${-points}` : `+${points}`);

export const spaced = (tiles: string): string => Array.from(tiles).join(' ');

/** Joins the lines that are there. */
export const lines = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join('\n');

/** Shown to each reader as "in 5 minutes", and kept up to date. */
export const relativeTime = (time: number): string => `<t:${Math.ceil(time / 1000)}:R>`;
