import type {
  APIActionRowComponent,
  APIComponentInMessageActionRow,
  APIEmbed,
  AttachmentPayload,
  BaseMessageOptions,
} from 'discord.js';
import type { Messages } from '../locales/index.js';
import { lines } from './markdown.js';

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

export interface Picture {
  png: Buffer;
  alt: string;
}

/** What the bot says, by whichever route. */
export interface Message {
  content: string;
  /** The board as text, which is shown unless there is a picture. */
  grid?: string;
  /** The grid goes in an embed if the bot may send one there, and otherwise follows the content. */
  mayEmbed?: boolean;
  /** The last lines of the text. */
  footer?: string;
  /** Only for long private lists: a channel's permissions, or a reader's settings, can hide embeds. */
  embeds?: APIEmbed[];
  /** A picture for each embed. Only a reply that has a `picture` too can have them. */
  embedPictures?: Picture[];
  rows?: Row[];
  picture?: Picture;
  /** Attachments, which only a reply can have. */
  files?: { name: string; data: string | Uint8Array }[];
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

/** All of a message's text. If that is too long, `content` gives way. */
export function contentOf({ content, grid, picture, footer, mayEmbed }: Message): string {
  const kept = lines(!picture && !mayEmbed && grid, footer);
  return lines(truncate(content, MAX_CONTENT - (kept ? kept.length + 1 : 0)), kept);
}

export function embedsOf({ grid, picture, mayEmbed, embeds = [] }: Message): APIEmbed[] {
  return grid && !picture && mayEmbed ? [{ description: grid, color: ACCENT }, ...embeds] : embeds;
}

export function withoutUploads(text: Messages, message: Message): Message {
  const footer = lines(message.footer, message.files && text.posting.fileRefused);
  return { ...message, picture: undefined, embedPictures: undefined, files: undefined, footer };
}

/** For an interaction's routes. Every part is stated, even if empty, so that an edit keeps nothing from before. */
export function toOptions(message: Message): BaseMessageOptions & { attachments: [] } {
  const { embedPictures = [], rows = [], picture, files = [], pings = [] } = message;
  return {
    content: contentOf(message),
    embeds: embedsOf(message).map((embed, index) =>
      index in embedPictures ? { ...embed, image: { url: `attachment://embed-${index}.png` } } : embed,
    ),
    components: rows,
    attachments: [],
    files: [
      ...(picture ? [upload(picture, 'board.png')] : []),
      ...embedPictures.map((each, index) => upload(each, `embed-${index}.png`)),
      ...files.map(({ name, data }) => ({ name, attachment: Buffer.from(data) })),
    ],
    allowedMentions: { parse: [], users: pings },
  };
}

const upload = ({ png, alt }: Picture, name: string): AttachmentPayload => ({
  attachment: png,
  name,
  description: truncate(alt, MAX_ALT_TEXT),
});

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
