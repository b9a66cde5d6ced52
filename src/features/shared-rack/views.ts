// What the messages of the daily puzzle and of duplicate games share.
import type { MoveText } from '../../core/notation/move.js';
import type { Square } from '../../core/rules/board.js';
import type { BoardStyle } from '../../core/rules/choices.js';
import type { BoardAndRack } from '../../core/rules/legality.js';
import { shownDirection } from '../../core/rules/orientation.js';
import { makeStart, wordsOn } from '../../core/rules/placement.js';
import { isRefusal } from '../../core/rules/refusal.js';
import { spaced, spellWord, valueOf } from '../../core/rules/tiles.js';
import type { Choices, Outcome } from '../../platform/discord/command.js';
import type { ComponentId } from '../../platform/discord/components.js';
import { MAX_CHOICES, type Message } from '../../platform/discord/message.js';
import { choice, refusalReply } from '../../platform/discord/refusal-views.js';
import { boardImage } from '../../platform/images/board-image.js';
import { sentences } from '../../platform/locales/markup.js';
import type { RefusalWithRack } from '../../platform/locales/refusals.js';
import { boardText } from '../play/views/board-text.js';
import { tryAgain } from '../play/views/move-form.js';
import type { Messages } from './messages/index.js';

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
        : {
            png: await boardImage(tileSet, board, marked, rack || undefined, text.locale),
            alt: altText(text, position),
          },
  };
}

export const publicRackLine = ({ round }: Messages, { tileSet, rack }: BoardAndRack): string =>
  round.rack(
    spaced(tileSet, rack),
    Array.from(rack, (tile) => valueOf(tileSet, tile)),
  );

export const placeChoices = (places: string[] | RefusalWithRack): Choices =>
  isRefusal(places) ? places : places.slice(0, MAX_CHOICES).map(choice);

/** A refusal of what was typed comes with a button to mend it in the form that `id` opens. */
export const refusedAnswer = (
  text: Messages,
  refusal: RefusalWithRack,
  id: ComponentId,
  typed: MoveText,
): Outcome =>
  refusal.rack === undefined
    ? refusal
    : { ...refusalReply(text, refusal), rows: [tryAgain(text, id, typed)] };

function altText(text: Messages, { tileSet, board, rack }: BoardAndRack): string {
  const words = wordsOn(board).map((word) =>
    text.round.altWord(
      spellWord(tileSet, word.letters),
      makeStart(word),
      shownDirection(tileSet, word.direction),
    ),
  );
  return sentences(
    rack && text.board.altRack(spaced(tileSet, rack)),
    words.length > 0 ? text.round.altBoard(words) : text.board.altEmpty,
  );
}
