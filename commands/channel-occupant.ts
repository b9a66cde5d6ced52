import type { MoveText } from '../src/core/notation/move.js';
import type { BoardStyle } from '../src/core/rules/choices.js';
import { isRefusal } from '../src/core/rules/refusal.js';
import { answerRound, offerRoundLink, showRound } from '../src/features/duplicate/buttons.js';
import type { Context, Refusal } from '../src/features/index.js';
import { lobbyMessage } from '../src/features/lobby/views/lobby.js';
import { arrangeRack, offerGameLink, playReply, showRack } from '../src/features/play/replies.js';
import { boardReply } from '../src/features/play/views/panel.js';
import { proposalChoices } from '../src/features/play/views/proposal.js';
import { placeChoices } from '../src/features/shared-rack/views.js';
import { voteToAbandon } from '../src/features/waiting/buttons.js';
import { answer, type Choices, type Outcome } from '../src/platform/discord/command.js';

/** What `/play`, `/rack`, `/board` and `/endgame` do, which depends on what is being played in the channel. */
interface Occupant {
  play(move: MoveText, isPreview: boolean): Outcome | Promise<Outcome>;
  suggest(move: MoveText): Promise<Choices>;
  rack(order?: string): Promise<Outcome>;
  board(style?: BoardStyle): Promise<Outcome>;
  link(): Promise<Outcome>;
  end(): Promise<Outcome>;
}

export const occupantOf = (context: Context): Occupant =>
  context.duplicate.isRunning(context.caller.channel) ? duplicateGame(context) : ordinaryGame(context);

function ordinaryGame(context: Context): Occupant {
  const { games, turns, lobbies, caller, text, plainText } = context;
  return {
    play: (move, isPreview) =>
      playReply(context, isPreview ? turns.preview(caller, move) : turns.play(caller, move), move),
    async suggest(move) {
      const proposed = await turns.preview(caller, move, { whileTyping: true });
      return isRefusal(proposed) ? proposed : proposalChoices(plainText, proposed);
    },
    rack: (order) => (order === undefined ? showRack(context) : arrangeRack(context, order)),
    board: (style) =>
      answer(games.view(caller), ({ lobby, game }) =>
        lobby ? { ...lobbyMessage(text, lobby), pings: [] } : boardReply(context, game, style),
      ),
    link: () => offerGameLink(context),
    end: () =>
      answer(games.view(caller), ({ lobby, game }) =>
        lobby
          ? answer(lobbies.close(caller, lobby.id), () => ({ content: text.lobby.youClosed }))
          : voteToAbandon(context, game.id),
      ),
  };
}

function duplicateGame(context: Context): Occupant {
  const { duplicate, caller, text } = context;
  return {
    play: (move, isPreview) =>
      isPreview ? ({ refused: 'no-preview' } satisfies Refusal) : answerRound(context, move),
    suggest: async (move) => placeChoices(await duplicate.suggest(caller, move)),
    rack: () => showRound(context),
    board: (style) => showRound(context, style),
    link: () => offerRoundLink(context),
    end: () => answer(duplicate.stop(caller), () => ({ content: text.duplicate.youStopped })),
  };
}
