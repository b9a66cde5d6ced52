import type { ApplicationCommandOptionChoiceData } from 'discord.js';
import { describeRefusal } from './refusals.js';
import { plural, spaced } from './text.js';
import { makeMove, NOTICE, REMARK } from '../../notation/move.js';
import type { TypedMove } from '../../notation/move.js';
import { isRefusal } from '../../rules/refusal.js';
import type { Refusal } from '../../rules/refusal.js';
import type { Context } from '../command.js';
import { truncate } from '../message.js';
import { readingsOf } from '../placing.js';
import { MAX_CHOICES } from './preview.js';
import { findSeat } from '../turns.js';

const MAX_LABEL = 100;

type Choice = ApplicationCommandOptionChoiceData<string>;

/** Where the word being typed fits. Discord may send a label in place of its value, so they are the same. */
export async function suggestions(context: Context, move: TypedMove | Refusal): Promise<Choice[]> {
  const seen = await findSeat(context);
  if (isRefusal(seen)) return [explanation(seen)];
  const rack = notice(`Your rack: ${spaced(seen.rack)}`);
  if (isRefusal(move) && ['no-word', 'only-a-notice'].includes(move.refused)) return [rack];
  const readings = isRefusal(move) ? move : readingsOf(context, seen, move);
  if (isRefusal(readings)) return [explanation(readings), rack];

  return readings.slice(0, MAX_CHOICES).map(({ placement, scoring }) => {
    const name = `${makeMove(seen.board, placement)} ${REMARK} ${plural(scoring.score, 'point')}`;
    return { name, value: name };
  });
}

export function explanation(refusal: Refusal): Choice {
  return notice(describeRefusal(refusal, String).replaceAll('`', ''));
}

function notice(text: string): Choice {
  const name = truncate(`${NOTICE} ${text}`, MAX_LABEL);
  return { name, value: name };
}
