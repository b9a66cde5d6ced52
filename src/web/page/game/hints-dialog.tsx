import type { JSX } from 'preact';
import type { Candidate } from '../../../engine/candidate.js';
import { coordinateOf } from '../../../languages/describe.js';
import { spell } from '../../../rules/placement.js';
import { spellTiles } from '../../../rules/tile-set.js';
import { spaced } from '../../../rules/tiles.js';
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
  const spelled = (tiles: string): string => spellTiles(position.tileSet, tiles);

  function nameOf({ action }: Candidate): string {
    if (action.type === 'exchange') return review.exchange(spelled(spaced(action.tiles)));
    if (action.type !== 'play') return buttons.pass;
    const word = spelled(spell(position.board, action.placement).toUpperCase());
    return `${word}, ${board.coordinate(coordinateOf(action.placement))}`;
  }

  return (
    <Dialog title={page.hints.title} onClose={onClose}>
      <p class="muted">{candidates.length > 0 ? page.hints.advice : turn.hintPass}</p>
      <ol class="choices">
        {candidates
          .toSorted((a, b) => b.equity - a.equity)
          .map((candidate) => (
            <li>
              <button class="button" onClick={() => onPick(candidate)}>
                <span>{nameOf(candidate)}</span>
                <span class="points">{turn.points(candidate.score)}</span>
                <small>{page.hints.keeps(spelled(spaced(candidate.kept)))}</small>
              </button>
            </li>
          ))}
      </ol>
    </Dialog>
  );
}
