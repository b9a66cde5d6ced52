// What the demo's server and its page say to each other.
import type { Locale } from 'discord-api-types/v10';
import type { ModalBody, Row } from '../schemas/components.js';
import type { Embed } from '../schemas/message.js';

export interface Named {
  id: string;
  name: string;
}

export interface FileView {
  url: string;
  name: string;
  description?: string;
  isPicture: boolean;
}

export interface MessageView {
  id: string;
  postedAt: number;
  /** The slash command that it answers. */
  answers?: { member: string; command: string };
  content: string;
  embeds: Embed[];
  files: FileView[];
  rows: Row[];
  isPrivate: boolean;
  isLoading: boolean;
  isEdited: boolean;
  mentionsMe: boolean;
}

/** All that one member sees in one channel. */
export interface ChatView {
  bot: Named;
  members: (Named & { isModerator: boolean })[];
  channels: (Named & { isThread: boolean; isDm: boolean })[];
  /** The languages that the commands come in. */
  locales: Locale[];
  memberId: string;
  channelId: string;
  locale: Locale;
  messages: MessageView[];
}

export type Action =
  | { type: 'command'; line: string }
  | { type: 'suggest'; line: string }
  | { type: 'press'; messageId: string; customId: string }
  | { type: 'select'; messageId: string; customId: string; values: string[] }
  | { type: 'submit'; customId: string; texts: Record<string, string> }
  | { type: 'locale'; locale: Locale };

export interface Suggestion {
  label: string;
  detail?: string;
  /** The whole line, once this is picked. */
  line: string;
  /** The member chooses a file, whose name then ends the line. */
  needsFile?: true;
}

/** What an action gives back. The messages that it causes arrive in the next `ChatView`. */
export interface Outcome {
  error?: string;
  form?: ModalBody;
  suggestions?: Suggestion[];
}
