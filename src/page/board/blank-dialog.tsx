import type { JSX } from 'preact';
import { alphabetOf, BLANK, spellTiles, type TileSet } from '../../core/tilesets/tile-set.js';
import { useText } from '../text.js';
import { Dialog } from '../ui/dialog.js';
import { type DraftTile, nameBlank, takeBack } from './draft.js';
import { typedTile } from './keyboard.js';
import { Tile } from './tile.js';
import type { EditDraft } from './use-draft.js';

interface BlankDialogProps {
  tileSet: TileSet;
  blank: DraftTile;
  edit: EditDraft;
}

/** Asks for a blank's letter. If it is dismissed, the blank keeps the letter that it had, or else goes back. */
export function BlankDialog({ tileSet, blank, edit }: BlankDialogProps): JSX.Element {
  const { page } = useText();
  const name = (letter: string): void => edit((draft) => nameBlank(draft, blank.id, letter));
  const remove = (): void => edit((draft) => takeBack(draft, blank.id));

  function onKeyDown({ key, ctrlKey, metaKey }: KeyboardEvent): void {
    const letter = typedTile(tileSet, key);
    if (letter && !ctrlKey && !metaKey) name(letter);
  }

  return (
    <Dialog
      title={page.tiles.chooseLetter}
      onClose={blank.letter === BLANK ? remove : () => name(blank.letter)}
      onKeyDown={onKeyDown}
    >
      <div class="tile-buttons">
        {Array.from(alphabetOf(tileSet), (letter) => (
          <button
            aria-label={spellTiles(tileSet, letter)}
            aria-pressed={letter === blank.letter.toUpperCase()}
            onClick={() => name(letter)}
          >
            <Tile tileSet={tileSet} letter={letter.toLowerCase()} />
          </button>
        ))}
      </div>
      <button class="button" onClick={remove}>
        {page.tiles.takeBack}
      </button>
    </Dialog>
  );
}
