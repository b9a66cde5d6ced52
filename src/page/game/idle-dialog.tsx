import type { JSX } from 'preact';
import type { Nudge } from '../../features/waiting/waiting-service.js';
import { sentences } from '../../platform/locales/markup.js';
import { useText } from '../text.js';
import { Dialog } from '../ui/dialog.js';
import type { Moves } from './use-moves.js';

interface IdleDialogProps {
  nudge: Nudge;
  moves: Moves;
  onClose: () => void;
}

/** What can be done about a player who has not moved for a day. */
export function IdleDialog({
  nudge: { idle, claim, inEvent },
  moves,
  onClose,
}: IdleDialogProps): JSX.Element {
  const { buttons, waiting } = useText();
  const choice = (label: string, look: string, act: () => void): JSX.Element => (
    <button
      class={`button ${look}`}
      onClick={() => {
        onClose();
        act();
      }}
    >
      {label}
    </button>
  );
  return (
    <Dialog title={buttons.nudge} onClose={onClose}>
      <p>
        {sentences(
          waiting.offerAway(idle.name),
          claim && (claim.from === undefined ? waiting.offerClaim : waiting.claimLater(claim.from)),
          claim?.isVoid && waiting.claimIsVoid,
        )}
      </p>
      {choice(buttons.skipTurns, 'primary', () => moves.markAway('pass'))}
      {!inEvent && choice(buttons.computerStandsIn, 'primary', () => moves.markAway('computer'))}
      {claim && claim.from === undefined && choice(buttons.claimWin, 'danger', moves.claimWin)}
      {choice(buttons.nudge, '', () => moves.nudge({ regardless: true }))}
    </Dialog>
  );
}
