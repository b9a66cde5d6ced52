// Plays that wait for their player to choose or confirm: as a message, and as the choices of autocomplete.
import type { ApplicationCommandOptionChoiceData } from 'discord.js';
import type { Proposed, Refused } from '../../games/game-service.js';
import { coordinateOf, describePlay, describeRefusal } from '../../languages/describe.js';
import type { Messages } from '../../languages/messages.js';
import { makeMove, NOTICE, REMARK } from '../../notation/move.js';
import { readingsIn } from '../../notation/proposal.js';
import type { Proposal } from '../../notation/proposal.js';
import type { Reading } from '../../notation/reading.js';
import { isTournament, nameOf } from '../../rules/game.js';
import { laidLetters } from '../../rules/placement.js';
import { spaced, spellWord, tilesOf, without } from '../../rules/tiles.js';
import type { SeatView } from '../../rules/view.js';
import type { Answer, Context, Reply } from '../command.js';
import { cancelButton, menu, playButton, row } from '../components.js';
import { MAX_CHOICES, truncate } from '../message.js';
import type { Row } from '../message.js';
import { boardDisplay } from './board-display.js';
import { lines } from './markdown.js';
import { rackLine, styleFor } from './panel.js';
import { working } from './words.js';

const MAX_LABEL = 100;

type Choice = ApplicationCommandOptionChoiceData<string>;

/** Shows the likeliest play on the board with its working, or the one `picked` from the menu of places. */
export async function proposalReply(
  context: Context,
  { seen, proposal }: Proposed,
  picked?: string,
): Promise<Answer> {
  const { text } = context;
  if (proposal.kind === 'either-direction') return whichWay(text, seen, proposal.across, proposal.down);
  const readings = readingsIn(proposal);
  const shown = readings.find(
    ({ placement }) => !picked || picked === makeMove(seen.tileSet, seen.board, placement),
  );
  if (!shown) return { refused: 'stale', rack: seen.rack, tileSet: seen.tileSet };

  const { placement, scoring } = shown;
  const kept = without(seen.rack, tilesOf(laidLetters(placement)));
  const hasMenu = proposal.kind === 'places' && readings.length > 1;
  return {
    content: lines(
      question(text, proposal),
      offer(text, seen, shown),
      working(text, seen.tileSet, scoring),
      seen.seat !== seen.toMove && text.turn.confirmLater(nameOf(seen, seen.toMove)),
      rackLine(text, seen),
    ),
    ...(await boardDisplay(text, seen, styleFor(context, seen), { tried: placement, rack: kept })),
    rows: [
      ...(hasMenu ? [placesMenu(text, seen, proposal.typed, readings)] : []),
      row(playButton(text.buttons.confirm, seen, placement), cancelButton(text, 'rack')),
    ],
  };
}

/**
 * Where the word being typed fits. Discord may send a label in place of its value, so they are the same. Under
 * tournament rules no cross-word has been checked, so each is named.
 */
export function proposalChoices(text: Messages, { seen, proposal }: Proposed): Choice[] {
  return readingsIn(proposal)
    .slice(0, MAX_CHOICES)
    .map((reading) => {
      const crossWords = isTournament(seen) ? wordsOf(seen, reading).slice(1).join(' ') : '';
      const parts = [
        makeMove(seen.tileSet, seen.board, reading.placement, text.board.directions),
        text.turn.points(reading.scoring.score),
        crossWords,
      ];
      return choice(parts.filter(Boolean).join(` ${REMARK} `));
    });
}

/** A refusal and the rack, as choices that play nothing. Before a word is typed, there is nothing to refuse. */
export function refusalChoices(text: Messages, refusal: Refused): Choice[] {
  const { refused, tileSet, rack = '' } = refusal;
  const notes = [
    !['no-word', 'only-a-notice'].includes(refused) && describeRefusal(text, refusal),
    tileSet && text.turn.rackLabel(spaced(tileSet, rack)),
  ];
  return notes.flatMap((note) => (note ? choice(`${NOTICE} ${note}`) : []));
}

function choice(label: string): Choice {
  const name = truncate(label, MAX_LABEL);
  return { name, value: name };
}

function question({ turn }: Messages, proposal: Proposal): string {
  switch (proposal.kind) {
    case 'places':
      return proposal.readings.length > 1 ? turn.fitsInPlaces(proposal.readings.length) : turn.playThis;
    case 'other-direction':
      return turn.onlyFits(proposal.reading.placement.direction);
    case 'either-direction':
      return turn.whichWay;
    case 'guessed-blank':
      return turn.needsBlank;
    case 'still-fits':
      return turn.stillFits;
  }
}

function placesMenu({ turn }: Messages, seen: SeatView, typed: string, fits: Reading[]): Row {
  const options = fits.slice(0, MAX_CHOICES).map((reading) => ({
    label: turn.place(coordinateOf(reading.placement), reading.scoring.score),
    description: truncate(wordsOf(seen, reading).join(', '), MAX_LABEL),
    value: makeMove(seen.tileSet, seen.board, reading.placement),
  }));
  return row(menu(turn.otherPlaces, ['place', typed], options));
}

function whichWay(text: Messages, seen: SeatView, across: Reading, down: Reading): Reply {
  return {
    content: lines(
      text.turn.whichWay,
      offer(text, seen, across),
      offer(text, seen, down),
      rackLine(text, seen),
    ),
    rows: [
      row(
        playButton(text.buttons.across, seen, across.placement),
        playButton(text.buttons.down, seen, down.placement),
        cancelButton(text, 'rack'),
      ),
    ],
  };
}

function offer(
  text: Messages,
  { tileSet }: SeatView,
  { placement, scoring: { words, score } }: Reading,
): string {
  return describePlay(text, tileSet, { placement, words: words.map(({ letters }) => letters), score });
}

const wordsOf = ({ tileSet }: SeatView, { scoring }: Reading): string[] =>
  scoring.words.map(({ letters }) => spellWord(tileSet, letters));
