import type { JSX } from 'preact';
import { allowsHints } from '../../core/rules/game.js';
import { awaitsVerdict } from '../../core/rules/state.js';
import { humanToMove, isOpenToChallenge, type View } from '../../core/rules/view.js';
import { type Draft, evaluate, isPlay, recall, shuffle } from '../board/draft.js';
import type { EditDraft } from '../board/use-draft.js';
import { useText } from '../text.js';
import { Icon, type IconName } from '../ui/icon.js';
import { isAway, isOwnTurn } from './turn.js';
import type { Moves } from './use-moves.js';

interface ActionsProps {
  game: View;
  draft: Draft;
  edit: EditDraft;
  moves: Moves;
}

/** The buttons under the rack. None is ever disabled: one that cannot act says why when it is pressed. */
export function Actions({ game, draft, edit, moves }: ActionsProps): JSX.Element {
  const { buttons, page } = useText();
  if (isAway(game)) {
    return (
      <div class="actions button-row">
        <button class="button primary" onClick={moves.comeBack}>
          {buttons.back}
        </button>
      </div>
    );
  }
  if (awaitsVerdict(game) && isOwnTurn(game)) {
    return (
      <div class="actions button-row">
        <button class="button danger" onClick={() => moves.act({ type: 'challenge' })}>
          {buttons.challenge}
        </button>
        <button class="button primary" onClick={() => moves.act({ type: 'pass' })}>
          {buttons.accept}
        </button>
      </div>
    );
  }

  const evaluation = evaluate(draft);
  const isReady = isPlay(evaluation) && isOwnTurn(game);
  return (
    <div class="actions toolbar">
      {evaluation ? (
        <Tool icon="recall" label={page.recall} onClick={() => edit(recall)} />
      ) : (
        <Tool icon="pass" label={buttons.pass} onClick={() => moves.ask('pass')} />
      )}
      <Tool icon="exchange" label={buttons.exchange} onClick={() => moves.ask('exchange')} />
      <Tool
        icon="shuffle"
        label={buttons.shuffle}
        onClick={() => edit((last) => shuffle(last, Math.random))}
      />
      {allowsHints(game) && <Tool icon="hint" label={buttons.hint} onClick={moves.hint} />}
      {isOwnTurn(game) && isOpenToChallenge(game) && (
        <Tool icon="challenge" label={buttons.challenge} onClick={() => moves.ask('challenge')} />
      )}
      {!isOwnTurn(game) && humanToMove(game) && (
        <Tool icon="nudge" label={buttons.nudge} onClick={() => moves.nudge()} />
      )}
      <button key="play" class={isReady ? 'button primary' : 'button muted'} onClick={moves.play}>
        {isPlay(evaluation) ? page.playFor(evaluation.score) : buttons.play}
      </button>
    </div>
  );
}

export function Tool({
  icon,
  label,
  onClick,
}: {
  icon: IconName;
  label: string;
  onClick: () => void;
}): JSX.Element {
  return (
    <button class="icon-button" onClick={onClick}>
      <Icon name={icon} />
      {label}
    </button>
  );
}
