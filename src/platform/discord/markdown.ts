import type { Markup } from '../locales/markup.js';

/** Makes someone's text safe to show: it cannot ping, format, link or start a new line. */
export function escape(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ')
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(/[\\*_~`|<>#[\]:./@]|^[-+]/g, '\\$&')
    .replaceAll('@', '@\u200b');
}

export const bold = (text: string): string => `**${escape(text)}**`;

export const code = (text: string): string => `\`${text}\``;

export const smallPrint = (text: string): string => `-# ${text}`;

const relativeTime = (time: number): string => `<t:${Math.ceil(time / 1000)}:R>`;

/** Joins the lines that are there. */
export const lines = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join('\n');

export const MARKDOWN: Markup = { escape, bold, code, relativeTime };
