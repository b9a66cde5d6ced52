// Plays that wait for their player to choose or confirm: as a message, and as the choices of autocomplete.
import type { ApplicationCommandOptionChoiceData } from 'discord.js';
import { makeMove, REMARK } from '../../../core/notation/move.js';
import { type Proposal, readingsIn } from '../../../core/notation/proposal.js';
import type { Reading } from '../../../core/notation/reading.js';
import { nameOf, usesChallengeRules } from '../../../core/rules/game.js';
import { laidLetters } from '../../../core/rules/placement.js';
import { spellWord, tilesOf, without } from '../../../core/rules/tiles.js';
import type { SeatView } from '../../../core/rules/view.js';
import type { Context, Outcome, Reply } from '../../../platform/discord/command.js';
import { cancelButton, menu, row } from '../../../platform/discord/components.js';
import { lines } from '../../../platform/discord/markdown.js';
import { MAX_CHOICES, type Row, truncate } from '../../../platform/discord/message.js';
import { choice, rackLine } from '../../../platform/discord/refusal-views.js';
import { coordinateOf, describePlay, withLocalNames } from '../describe.js';
import type { Messages } from '../messages/index.js';
import type { Proposed } from '../turn-service.js';
import { boardDisplay } from './board-display.js';
import { playButton } from './move-buttons.js';
import { styleFor } from './panel.js';
import { scoreBreakdown } from './words.js';

const MAX_LABEL = 100;

type Choice = ApplicationCommandOptionChoiceData<string>;

/** Shows the likeliest play on the board with the sum behind its score, or the one `picked` from the menu of places. */
export async function proposalReply(
  context: Context<Messages>,
  { view, proposal }: Proposed,
  picked?: string,
): Promise<Outcome> {
  const { text } = context;
  if (proposal.kind === 'either-direction') return whichWay(text, view, proposal.across, proposal.down);
  const readings = readingsIn(proposal);
  const shown = readings.find(
    ({ placement }) => !picked || picked === makeMove(view.tileSet, view.board, placement),
  );
  if (!shown) return { refused: 'stale', rack: view.rack, tileSet: view.tileSet };

  const { placement, scoring } = shown;
  const kept = without(view.rack, tilesOf(laidLetters(placement)));
  const hasMenu = proposal.kind === 'places' && readings.length > 1;
  return {
    content: lines(
      question(text, view, proposal),
      offer(text, view, shown),
      scoreBreakdown(text, view.tileSet, scoring),
      view.seat !== view.toMove && text.turn.confirmLater(nameOf(withLocalNames(text, view), view.toMove)),
      rackLine(text, view),
    ),
    ...(await boardDisplay(text, view, styleFor(context, view), { tried: placement, rack: kept })),
    rows: [
      ...(hasMenu ? [placesMenu(text, view, proposal.typed, readings)] : []),
      row(playButton(text.buttons.confirm, view, placement), cancelButton(text, 'rack')),
    ],
  };
}

/**
 * Where the word being typed fits. Under challenge rules no cross-word has been checked, so each is named.
 */
export function proposalChoices(text: Messages, { view, proposal }: Proposed): Choice[] {
  return readingsIn(proposal)
    .slice(0, MAX_CHOICES)
    .map((reading) => {
      const crossWords = usesChallengeRules(view) ? wordsOf(view, reading).slice(1).join(' ') : '';
      const parts = [
        makeMove(view.tileSet, view.board, reading.placement, text.board.directions),
        text.turn.points(reading.scoring.score),
        crossWords,
      ];
      return choice(parts.filter(Boolean).join(` ${REMARK} `));
    });
}

function question({ turn }: Messages, { tileSet }: SeatView, proposal: Proposal): string {
  switch (proposal.kind) {
    case 'places':
      return proposal.readings.length > 1 ? turn.fitsInPlaces(proposal.readings.length) : turn.playThis;
    case 'other-direction':
      return turn.onlyFits(coordinateOf(proposal.reading.placement, tileSet).direction);
    case 'either-direction':
      return turn.whichWay;
    case 'guessed-blank':
      return turn.needsBlank;
    case 'still-fits':
      return turn.stillFits;
  }
}

function placesMenu({ turn }: Messages, view: SeatView, typed: string, fits: Reading[]): Row {
  const options = fits.slice(0, MAX_CHOICES).map((reading) => ({
    label: turn.place(coordinateOf(reading.placement, view.tileSet), reading.scoring.score),
    description: truncate(wordsOf(view, reading).join(', '), MAX_LABEL),
    value: makeMove(view.tileSet, view.board, reading.placement),
  }));
  return row(menu(turn.otherPlaces, ['place', typed], options));
}

function whichWay(text: Messages, view: SeatView, across: Reading, down: Reading): Reply {
  return {
    content: lines(
      text.turn.whichWay,
      offer(text, view, across),
      offer(text, view, down),
      rackLine(text, view),
    ),
    rows: [
      row(
        playButton(text.buttons.across, view, across.placement),
        playButton(text.buttons.down, view, down.placement),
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
