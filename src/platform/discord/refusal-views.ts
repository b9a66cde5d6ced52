import type { ApplicationCommandOptionChoiceData } from 'discord.js';
import { NOTICE } from '../../core/notation/move.js';
import { type Rack, spaced, valueOf } from '../../core/rules/tiles.js';
import type { Messages } from '../locales/index.js';
import { describeRefusal, type RefusalWithRack } from '../locales/refusals.js';
import type { Reply } from './command.js';
import { lines } from './markdown.js';
import { truncate } from './message.js';

const MAX_LABEL = 100;

export function rackLine({ rack: text }: Messages, { tileSet, rack }: Rack): string {
  const values = Array.from(rack, (tile) => valueOf(tileSet, tile));
  return rack ? text.line(spaced(tileSet, rack), values) : text.empty;
}

export function refusalReply(text: Messages, refusal: RefusalWithRack): Reply {
  const { tileSet, rack = '' } = refusal;
  return {
    content: lines(describeRefusal(text, refusal), tileSet && rackLine(text, { tileSet, rack })),
    delivery: 'apart',
    isStale: ['stale', 'lobby-gone', 'request-gone'].includes(refusal.refused),
  };
}

/** A refusal and the rack, as choices that play nothing. Before a word is typed, there is nothing to refuse. */
export function refusalChoices(
  text: Messages,
  refusal: RefusalWithRack,
): ApplicationCommandOptionChoiceData<string>[] {
  const { refused, tileSet, rack = '' } = refusal;
  const notes = [
    !['no-word', 'only-a-notice'].includes(refused) && describeRefusal(text, refusal),
    tileSet && text.rack.label(spaced(tileSet, rack)),
  ];
  return notes.flatMap((note) => (note ? choice(`${NOTICE} ${note}`) : []));
}

/** Discord may send a label in place of its value, so they are the same. */
export function choice(label: string): ApplicationCommandOptionChoiceData<string> {
  const name = truncate(label, MAX_LABEL);
  return { name, value: name };
}
