// What the messages of the daily puzzle and of duplicate games share.
import type { ApplicationCommandOptionChoiceData } from 'discord.js';
import type { Refused } from '../../games/game-service.js';
import { boardImage } from '../../images/board-image.js';
import { sentences } from '../../languages/describe.js';
import type { Messages } from '../../languages/messages.js';
import type { MoveText } from '../../notation/move.js';
import type { Square } from '../../rules/board.js';
import type { BoardStyle } from '../../rules/game.js';
import type { BoardAndRack } from '../../rules/legality.js';
import { makeStart, wordsOn } from '../../rules/placement.js';
import { isRefusal } from '../../rules/refusal.js';
import { spaced, spellWord, valueOf } from '../../rules/tiles.js';
import type { Answer } from '../command.js';
import type { ComponentId } from '../components.js';
import { MAX_CHOICES } from '../message.js';
import type { Message } from '../message.js';
import { boardText } from './board-text.js';
import { tryAgain } from './move-form.js';
import { refusalReply } from './panel.js';

/** The board and the public rack, in either style. A picture has its grid too, in case Discord refuses the upload. */
export async function roundDisplay(
  text: Messages,
  position: BoardAndRack,
  style: BoardStyle,
  marked: Square[] = [],
): Promise<Pick<Message, 'grid' | 'picture'>> {
  const { tileSet, board, rack } = position;
  return {
    grid: `\`\`\`\n${boardText(tileSet, board, marked, text.board.legend)}\n\`\`\``,
    picture:
      style === 'text'
        ? undefined
        : { png: await boardImage(tileSet, board, marked, rack || undefined), alt: altText(text, position) },
  };
}

export const publicRackLine = ({ round }: Messages, { tileSet, rack }: BoardAndRack): string =>
  round.rack(
    spaced(tileSet, rack),
    Array.from(rack, (tile) => valueOf(tileSet, tile)),
  );

/** Discord may send a label in place of its value, so they are the same. */
export const placeChoices = (places: string[] | Refused): ApplicationCommandOptionChoiceData[] | Refused =>
  isRefusal(places) ? places : places.slice(0, MAX_CHOICES).map((move) => ({ name: move, value: move }));

/** A refusal of what was typed comes with a button to mend it in the form that `id` opens. */
export const refusedAnswer = (text: Messages, refusal: Refused, id: ComponentId, typed: MoveText): Answer =>
  refusal.rack === undefined
    ? refusal
    : { ...refusalReply(text, refusal), rows: [tryAgain(text, id, typed)] };

function altText(text: Messages, { tileSet, board, rack }: BoardAndRack): string {
  const words = wordsOn(board).map((word) =>
    text.round.altWord(spellWord(tileSet, word.letters), makeStart(word), word.direction),
  );
  return sentences(
    rack && text.board.altRack(spaced(tileSet, rack)),
    words.length > 0 ? text.round.altBoard(words) : text.board.altEmpty,
  );
}
