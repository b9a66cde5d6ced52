import type { APIActionRowComponent, APIComponentInMessageActionRow, APIEmbed } from 'discord.js';

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

export interface Picture {
  png: Buffer;
  alt: string;
}

/** What the bot says, by whichever route. */
export interface Message {
  content: string;
  embeds?: APIEmbed[];
  rows?: Row[];
  picture?: Picture;
  /** An attachment, which only a reply can have. */
  file?: { name: string; text: string };
  /** The only users that it may notify. */
  pings?: string[];
}

export const ACCENT = 0x2f7d6b;
export const MAX_CONTENT = 2000;
export const MAX_ALT_TEXT = 1024;
/** The most options that a menu or autocomplete may have. */
export const MAX_CHOICES = 25;
const MAX_DESCRIPTION = 4096;

export const truncate = (text: string, limit: number): string =>
  text.length > limit ? `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…` : text;

export function withoutEmbeds({ content, embeds = [], ...rest }: Message): Message {
  return { ...rest, content: [content, ...embeds.map(({ description }) => description)].join('\n') };
}

/** Joins blocks of text into as few embed descriptions as will hold them, and splits none. */
export function paginate(blocks: string[], separator: string): string[] {
  const pages: string[] = [];
  for (const block of blocks) {
    const last = pages.at(-1);
    const fits = last !== undefined && last.length + separator.length + block.length <= MAX_DESCRIPTION;
    pages.push(fits ? pages.pop() + separator + block : block);
  }
  return pages;
}
