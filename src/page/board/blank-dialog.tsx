import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { alphabetOf, BLANK, spellTiles, type TileSet } from '../../core/tilesets/tile-set.js';
import { useText } from '../text.js';
import { Dialog } from '../ui/dialog.js';
import { type DraftTile, nameBlank, takeBack } from './draft.js';
import { beginsLongTile, keyOf, lettersOf, tileSpelled } from './spelling.js';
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

  // A letter that may begin a longer tile, as C does CH, waits for the next key or for Enter.
  const [typed, setTyped] = useState('');
  const chosen = tileSpelled(tileSet, typed.charAt(0)) ?? blank.letter.toUpperCase();

  function onKeyDown(event: KeyboardEvent): void {
    const key = lettersOf(tileSet, keyOf(event) ?? '').join('');
    if (!key) return;
    const letters = [typed + key, key].find(
      (each) => beginsLongTile(tileSet, each) || tileSpelled(tileSet, each),
    );
    const letter = letters && !beginsLongTile(tileSet, letters) && tileSpelled(tileSet, letters);
    if (letter) name(letter);
    else if (letters) setTyped(letters);
  }

  return (
    <Dialog
      title={page.tiles.chooseLetter}
      onClose={blank.letter === BLANK ? remove : () => name(blank.letter)}
      onSubmit={() => chosen !== BLANK && name(chosen)}
      onKeyDown={onKeyDown}
    >
      <div class="tile-buttons">
        {Array.from(alphabetOf(tileSet), (letter) => (
          <button
            aria-label={spellTiles(tileSet, letter)}
            aria-pressed={letter === chosen}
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
