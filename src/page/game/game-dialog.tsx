import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Candidate } from '../../core/engine/candidate.js';
import type { Placement } from '../../core/rules/placement.js';
import { positionIdOf, type View } from '../../core/rules/view.js';
import { type Draft, layPlacement, recall } from '../board/draft.js';
import { TypedMoveDialog } from '../board/typed-move-dialog.js';
import type { EditDraft } from '../board/use-draft.js';
import { useText } from '../text.js';
import { Dialog } from '../ui/dialog.js';
import { ExchangeDialog } from './exchange-dialog.js';
import { HintsDialog } from './hints-dialog.js';
import { IdleDialog } from './idle-dialog.js';
import { HelpDialog, MenuDialog } from './menu-dialog.js';
import { MoveList } from './move-list.js';
import type { OpenDialog } from './open-dialog.js';
import { Unseen } from './unseen.js';
import type { Glosses } from './use-glosses.js';
import type { Moves } from './use-moves.js';

interface GameDialogProps {
  dialog: OpenDialog;
  open: (dialog?: OpenDialog) => void;
  game: View;
  draft: Draft;
  edit: EditDraft;
  moves: Moves;
  glosses: Glosses;
}

const ABOUT_ONE_TURN: OpenDialog['type'][] = ['pass', 'challenge', 'exchange', 'hints', 'idle'];

/** Whichever dialog is open over the game. */
export function GameDialog(props: GameDialogProps): JSX.Element {
  const { dialog, open, game, draft, edit, moves, glosses } = props;
  const { page, buttons, turn } = useText();
  const close = (): void => open(undefined);

  const openedAt = useRef(positionIdOf(game));
  useLayoutEffect(() => {
    if (positionIdOf(game) !== openedAt.current && ABOUT_ONE_TURN.includes(dialog.type)) close();
  });

  function confirmation(label: string, question: string, act: () => void): JSX.Element {
    const confirm = (): void => {
      close();
      act();
    };
    return (
      <Dialog title={label} onClose={close} onSubmit={confirm}>
        <p>{question}</p>
        <div class="button-row">
          <button class="button" onClick={close}>
            {buttons.cancel}
          </button>
          <button class={dialog.type === 'resign' ? 'button danger' : 'button primary'} onClick={confirm}>
            {label}
          </button>
        </div>
      </Dialog>
    );
  }

  function lay(placement: Placement): void {
    close();
    edit((last) => layPlacement(last, placement));
  }

  function takeHint({ action }: Candidate): void {
    if (action.type === 'play') lay(action.placement);
    else open(action);
  }

  function exchange(tiles: string): void {
    close();
    edit(recall);
    moves.act({ type: 'exchange', tiles });
  }

  function takeBack(): void {
    close();
    moves.takeBack();
  }

  switch (dialog.type) {
    case 'pass':
      return confirmation(buttons.pass, turn.askPass, () => moves.act({ type: 'pass' }));
    case 'challenge':
      return confirmation(
        buttons.challenge,
        game.settings.rules === 'double' ? page.askChallenge.double : page.askChallenge.fivePoint,
        () => moves.act({ type: 'challenge' }),
      );
    case 'resign':
      return confirmation(page.menu.resign, turn.askResign, moves.resign);
    case 'exchange':
      return <ExchangeDialog draft={draft} suggested={dialog.tiles} onExchange={exchange} onClose={close} />;
    case 'hints':
      return (
        <HintsDialog position={draft} candidates={dialog.candidates} onPick={takeHint} onClose={close} />
      );
    case 'typed-move':
      return <TypedMoveDialog position={draft} onRead={lay} onClose={close} />;
    case 'idle':
      return <IdleDialog nudge={dialog.nudge} moves={moves} onClose={close} />;
    case 'menu':
      return <MenuDialog game={game} open={open} onTakeBack={takeBack} />;
    case 'help':
      return <HelpDialog onClose={close} />;
    case 'moves':
      return (
        <Dialog title={page.moves.title} onClose={close}>
          <MoveList game={game} glosses={glosses} />
        </Dialog>
      );
    case 'unseen':
      return (
        <Dialog title={page.unseen.title} onClose={close}>
          <Unseen game={game} tileSet={draft.tileSet} />
        </Dialog>
      );
  }
}
