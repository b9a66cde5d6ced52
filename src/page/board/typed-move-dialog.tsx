import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { parseMove } from '../../core/notation/move.js';
import { readingsIn } from '../../core/notation/proposal.js';
import { interpret } from '../../core/notation/reading.js';
import type { Placement } from '../../core/rules/placement.js';
import { isRefusal } from '../../core/rules/refusal.js';
import { describeRefusal } from '../../platform/locales/refusals.js';
import { useText } from '../text.js';
import { Dialog } from '../ui/dialog.js';
import type { Position } from './draft.js';

interface TypedMoveDialogProps {
  position: Position;
  onRead: (placement: Placement) => void;
  onClose: () => void;
}

/** Reads a move in the usual notation, which with a screen reader is quicker than finding its squares. */
export function TypedMoveDialog({ position, onRead, onClose }: TypedMoveDialogProps): JSX.Element {
  const text = useText();
  const { typedMove } = text.page;
  const [across, down] = position.tileSet.transposed ? ['H8', '8H'] : ['8H', 'H8'];
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<string>();

  function read(event: Event): void {
    event.preventDefault();
    const move = parseMove(position.tileSet, typed);
    if (isRefusal(move)) return setProblem(describeRefusal(text, move));
    if (!move.start) return setProblem(typedMove.needsSquare);
    const direction = move.direction ?? move.start.direction;
    const meaning = interpret(position, { ...move, direction }, move.start, () => true);
    if (isRefusal(meaning)) return setProblem(describeRefusal(text, meaning));
    const [reading] = readingsIn(meaning);
    if (reading) onRead(reading.placement);
  }

  return (
    <Dialog title={typedMove.title} onClose={onClose}>
      <form onSubmit={read}>
        <label>
          <span class="muted">{typedMove.label(across, down)}</span>
          <input
            autocapitalize="characters"
            autocomplete="off"
            spellcheck={false}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </label>
        <div role="alert">{problem && <p class="problem">{problem}</p>}</div>
        <button class="button primary">{typedMove.submit}</button>
      </form>
    </Dialog>
  );
}
