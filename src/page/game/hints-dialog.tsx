import type { JSX } from 'preact';
import type { Candidate } from '../../core/engine/candidate.js';
import { spell } from '../../core/rules/placement.js';
import { spaced, spellWord } from '../../core/rules/tiles.js';
import { coordinateOf } from '../../features/play/describe.js';
import type { Position } from '../board/draft.js';
import { useText } from '../text.js';
import { Dialog } from '../ui/dialog.js';

interface HintsDialogProps {
  position: Position;
  candidates: Candidate[];
  onPick: (candidate: Candidate) => void;
  onClose: () => void;
}

export function HintsDialog({ position, candidates, onPick, onClose }: HintsDialogProps): JSX.Element {
  const { page, board, buttons, review, turn } = useText();
  const { tileSet } = position;
  const bestFirst = candidates.toSorted((a, b) => b.equity - a.equity);

  function nameOf({ action }: Candidate): string {
    if (action.type === 'exchange') return review.exchange(spaced(tileSet, action.tiles));
    if (action.type !== 'play') return buttons.pass;
    const word = spellWord(tileSet, spell(position.board, action.placement));
    return `${word}, ${board.coordinate(coordinateOf(action.placement, tileSet))}`;
  }

  return (
    <Dialog title={page.hints.title} onClose={onClose} onSubmit={() => bestFirst[0] && onPick(bestFirst[0])}>
      <p class="muted">{candidates.length > 0 ? page.hints.advice : turn.hintPass}</p>
      <ol class="choices">
        {bestFirst.map((candidate) => (
          <li>
            <button class="button" onClick={() => onPick(candidate)}>
              <span>{nameOf(candidate)}</span>
              <span class="points">{turn.points(candidate.score)}</span>
              <small>{page.hints.keeps(spaced(tileSet, candidate.kept))}</small>
            </button>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
