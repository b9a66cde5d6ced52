import type { Placement } from '../../../core/rules/placement.js';
import { list, plural } from '../../../platform/locales/en/grammar.js';
import type { Markup } from '../../../platform/locales/markup.js';

/** An answer that waits to be confirmed, as it scores less than the one `standing`. */
export interface WorseAnswer {
  score: number;
  standing: number;
  placement: Placement;
  positionId: string;
}

export const english = ({ bold, code, relativeTime }: Markup) => ({
  duplicate: {
    started: (rounds: number) =>
      `The duplicate game has begun, with ${plural(rounds, 'round')}. ${code('/endgame')} stops it.`,
    threadName: (name: string) => `${name}’s duplicate game`,
    round: (round: number, rounds: number) => bold(`Duplicate, round ${round} of ${rounds}`),
    deadline: (at: number) => `Answers close ${relativeTime(at)}.`,
    howTo: `Anyone can answer, privately: press Play or use ${code('/play')}. The best goes on the board.`,
    earlier: 'A duplicate game began here.',

    sealed: (play: string) => `Your answer: ${play}`,
    mayChange: 'Nobody sees it, and you can change it until the round ends.',
    replace: 'Replace your answer?',

    result: (round: number, play: string) => `Round ${round}: ${play}`,
    foundBy: (name: string, answered: number) => `Found by ${bold(name)}, of ${answered} who answered.`,
    /** Answers that tie need not be the same play. */
    tiedBy: (names: string[], others: number, answered: number) =>
      `That score was reached by ${list([...names.map(bold), ...(others > 0 ? [plural(others, 'other')] : [])])}, of ${answered} who answered.`,
    notFound: (answered: number) =>
      `That was the best possible, and nobody found it, of ${answered} who answered.`,
    byComputer: 'Nobody answered, so the computer played.',
    wasBest: 'Nothing scored more.',
    best: (play: string) => `The best possible: ${play}`,
    possible: (players: number, points: number) =>
      `${plural(players, 'player')}. The best plays add up to ${points}.`,

    over: bold('The duplicate game is over'),
    ending: {
      rounds: 'That was the last round.',
      unanswered: 'Nobody answered for two rounds.',
      tiles: 'The tiles have run out.',
      words: 'I can no longer read its word list.',
      stopped: 'It was stopped, so its open round does not count, and nobody wins.',
    },
    youStopped: 'You have stopped the duplicate game.',
  },
  refusals: {
    'duplicate-running': `A duplicate game is running here. Join it with ${code('/play')}.`,
    'scores-less': ({ score, standing }: WorseAnswer) =>
      `That scores ${plural(score, 'point')}, and your answer so far scores ${standing}. Replace it anyway?`,
    'no-round': `No duplicate game is running here. ${code('/duplicate')} starts one.`,
    'round-over': `That round is over. ${code('/rack')} shows the one that is open.`,
    'no-preview': `A duplicate game has no ${code('preview')}. Leave it out: you can change your answer until the round ends.`,
    'not-yours-to-stop':
      'Only its host or a moderator can stop a duplicate game. It ends by itself if nobody answers for two rounds.',
  },
});
