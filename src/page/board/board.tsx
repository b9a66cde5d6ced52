import type { JSX, Ref } from 'preact';
import {
  CENTRE,
  columnOf,
  COLUMNS,
  letterAt,
  premiumAt,
  rowOf,
  type Square,
  squareAt,
  squareName,
} from '../../core/rules/board.js';
import { columnLabel, rowLabel, shownDirection, shownSquare } from '../../core/rules/orientation.js';
import { sentences } from '../../platform/locales/markup.js';
import { useText } from '../text.js';
import { Icon } from '../ui/icon.js';
import './board.css';
import { cursorOf, type Draft, evaluate, isPlay, laidIn, tileAt } from './draft.js';
import { describeTile, Tile } from './tile.js';
import type { Drag, StartDrag } from './use-drag.js';

const LINES = Array.from(COLUMNS, (_, index) => index);

interface BoardProps {
  draft: Draft;
  /** The squares of the last play. */
  latest: Square[];
  drag?: Drag;
  gridRef: Ref<HTMLDivElement>;
  onTap: (square: Square) => void;
  onPress: StartDrag;
}

export function Board({ gridRef, ...props }: BoardProps): JSX.Element {
  const { page } = useText();
  const { tileSet } = props.draft;
  const target = props.drag?.target?.square;
  return (
    <div class="board-area">
      <div class="board">
        <div class="column-names" aria-hidden>
          {LINES.map((column) => (
            <span>{columnLabel(tileSet, column)}</span>
          ))}
        </div>
        <div class="row-names" aria-hidden>
          {LINES.map((row) => (
            <span>{rowLabel(tileSet, row)}</span>
          ))}
        </div>
        <div class="squares">
          <div role="grid" aria-label={page.board.label} aria-description={page.help.keyboard} ref={gridRef}>
            {LINES.map((row) => (
              <div role="row">
                {LINES.map((column) => (
                  <BoardSquare square={shownSquare(tileSet, squareAt(row, column))} {...props} />
                ))}
              </div>
            ))}
          </div>
          {target === undefined ? (
            <DraftScore draft={props.draft} />
          ) : (
            <div class="crosshair" style={placeAt(shownSquare(tileSet, target))} />
          )}
        </div>
      </div>
    </div>
  );
}

function BoardSquare(props: Omit<BoardProps, 'gridRef'> & { square: Square }): JSX.Element {
  const { square, draft, latest, drag, onTap, onPress } = props;
  const text = useText();
  const { board } = text.page;
  const drafted = tileAt(draft, square);
  const letter = drafted?.letter ?? letterAt(draft.board, square);
  const premium = premiumAt(square);
  const arrow =
    draft.rack !== '' && draft.cursor?.square === square
      ? shownDirection(draft.tileSet, draft.cursor.direction)
      : undefined;
  const isLatest = latest.includes(square);
  const draftLook = drafted && (drafted.id === drag?.id ? 'lifted' : 'draft');
  return (
    <div
      role="gridcell"
      class="square"
      data-square={squareName(square)}
      data-premium={premium}
      data-label={premium && square !== CENTRE ? board.premiumLabels[premium] : undefined}
      data-drafted={drafted !== undefined}
      tabIndex={cursorOf(draft).square === square ? 0 : -1}
      aria-label={sentences(
        `${squareName(square)}.`,
        letter ? describeTile(text, draft.tileSet, letter) : premium && board.premiums[premium],
        drafted && board.drafted,
        isLatest && board.latest,
        arrow && board.arrow[arrow],
      )}
      onClick={() => onTap(square)}
      onPointerDown={drafted && ((event) => onPress(event, drafted.id))}
    >
      {square === CENTRE && !letter && <Icon name="star" />}
      {letter && <Tile tileSet={draft.tileSet} letter={letter} look={isLatest ? 'latest' : draftLook} />}
      {arrow && !letter && (
        <span class="arrow" data-direction={arrow}>
          <Icon name="arrow" />
        </span>
      )}
    </div>
  );
}

/** The running score, on the free square that is nearest to the last tile laid. */
function DraftScore({ draft }: { draft: Draft }): JSX.Element | null {
  const [play, last] = [evaluate(draft), laidIn(draft).at(-1)];
  if (!isPlay(play) || !last) return null;
  const distanceTo = (square: Square): number =>
    Math.hypot(rowOf(square) - rowOf(last.square), columnOf(square) - columnOf(last.square));
  const [square = last.square] = Array.from(draft.board, (_, index) => index)
    .filter((one) => !letterAt(draft.board, one) && !tileAt(draft, one) && one !== draft.cursor?.square)
    .sort((a, b) => distanceTo(a) - distanceTo(b));
  return (
    <span class="draft-score" data-draft-score style={placeAt(shownSquare(draft.tileSet, square))}>
      {play.score}
    </span>
  );
}

const placeAt = (square: Square): Record<string, number> => ({
  '--row': rowOf(square),
  '--column': columnOf(square),
});
