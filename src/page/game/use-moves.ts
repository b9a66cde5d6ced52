import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Action, requireMove } from '../../core/rules/act.js';
import type { StandIn } from '../../core/rules/choices.js';
import type { Seat } from '../../core/rules/game.js';
import { positionIdOf, type View } from '../../core/rules/view.js';
import type { Allowable } from '../../features/play/turn-service.js';
import { type Draft, evaluate, isPlay } from '../board/draft.js';
import type { Call, ResultOf } from '../session/calls.js';
import type { Send } from '../session/connection.js';
import type { PageRefusal } from '../text.js';
import type { OpenDialog } from './open-dialog.js';
import { isPlaying } from './turn.js';

export interface Moves {
  /** Why the last one was not made. It goes when the draft or the position changes. */
  refusal?: PageRefusal;
  /** The name of who was nudged in this position. */
  nudged?: string;
  play: () => void;
  act: (action: Exclude<Action, { type: 'resign' }>) => void;
  /** Opens the dialog for a move, if that move could be made now. */
  ask: (type: 'pass' | 'exchange' | 'challenge') => void;
  hint: () => void;
  resign: () => void;
  comeBack: () => void;
  /** Pings the player to move, or offers more if they have been idle for long, unless `regardless`. */
  nudge: (options?: { regardless: boolean }) => void;
  markAway: (standIn: StandIn) => void;
  claimWin: () => void;
  takeSeat: (seat: Seat) => void;
  rematch: () => void;
  takeBack: () => void;
  /** Present while the refusal is of words that the others could allow. */
  askToAllow?: () => void;
  answerRequest: (index: number, answer: 'agree' | 'refuse') => void;
  /** Accepts or declines a place in the lobby that has followed the game. */
  answer: (type: 'join' | 'leave', lobbyId: string) => void;
}

interface MovesDependencies {
  send: Send;
  game: View;
  draft: Draft;
  open: (dialog?: OpenDialog) => void;
}

/** All that a player can ask of the server, one request at a time, so that a double tap acts once. */
export function useMoves({ send, game, draft, open }: MovesDependencies): Moves {
  const [refusal, setRefusal] = useState<PageRefusal>();
  const [nudged, setNudged] = useState<string>();
  const isBusy = useRef(false);
  const positionId = positionIdOf(game);
  useLayoutEffect(() => setRefusal(undefined), [positionId, draft.tiles]);
  useLayoutEffect(() => setNudged(undefined), [positionId]);

  function request<C extends Call>(call: C, onDone?: (result?: ResultOf<C>) => void): void {
    if (isBusy.current) return;
    isBusy.current = true;
    setRefusal(undefined);
    void send(call).then(({ refusal, result }) => {
      isBusy.current = false;
      setRefusal(refusal);
      if (!refusal) onDone?.(result);
    });
  }

  const act: Moves['act'] = (action) => request({ type: 'act', positionId, action });

  const { allowable } = (refusal ?? {}) as Allowable;

  return {
    refusal,
    nudged,
    act,
    play() {
      if (!isPlaying(game)) return;
      const evaluation = evaluate(draft);
      if (isPlay(evaluation)) act({ type: 'play', placement: evaluation.placement });
      else setRefusal(evaluation ?? { refused: 'nothing-new' });
    },
    ask(type) {
      const objection = requireMove(game, type);
      if (objection) setRefusal(objection);
      else open({ type });
    },
    hint: () => request({ type: 'hint' }, (hints) => open(hints && { type: 'hints', ...hints })),
    resign: () => request({ type: 'resign', gameId: game.id }),
    takeBack: () => request({ type: 'takeback', positionId }),
    askToAllow: allowable && (() => request({ type: 'ask-to-allow', ...allowable })),
    answerRequest: (index, answer) => request({ type: 'answer-request', gameId: game.id, index, answer }),
    comeBack: () => request({ type: 'come-back' }),
    nudge: ({ regardless } = { regardless: false }) =>
      request({ type: 'nudge', positionId, regardless }, (nudge) =>
        nudge?.mayMarkAway ? open({ type: 'idle', nudge }) : setNudged(nudge?.idle.name),
      ),
    markAway: (standIn) => request({ type: 'mark-away', positionId, standIn }),
    claimWin: () => request({ type: 'claim-win', positionId }),
    takeSeat: (seat) => request({ type: 'take-seat', gameId: game.id, seat }),
    answer: (type, lobbyId) => request({ type, lobbyId }),
    rematch: () => request({ type: 'rematch', gameId: game.id }),
  };
}
