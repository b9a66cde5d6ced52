import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Draft, type DraftTile, recall } from '../board/draft.js';
import { typedTile } from '../board/keyboard.js';
import { describeTile, Tile } from '../board/tile.js';
import { useText } from '../text.js';
import { Dialog } from '../ui/dialog.js';

interface ExchangeDialogProps {
  draft: Draft;
  suggested?: string;
  onExchange: (tiles: string) => void;
  onClose: () => void;
}

/** Picks the tiles to exchange, by tapping or typing them. */
export function ExchangeDialog({
  draft,
  suggested = '',
  onExchange,
  onClose,
}: ExchangeDialogProps): JSX.Element {
  const text = useText();
  const [{ tiles, tileSet }] = useState(() => recall(draft));

  function withLetter(picked: DraftTile[], letter?: string): DraftTile[] {
    const tile = tiles.find((one) => one.letter === letter && !picked.includes(one));
    return tile ? [...picked, tile] : picked;
  }

  const [picked, setPicked] = useState(() => Array.from(suggested).reduce(withLetter, []));
  const toggle = (tile: DraftTile): void =>
    setPicked(picked.includes(tile) ? picked.filter((other) => other !== tile) : [...picked, tile]);

  function onKeyDown({ key }: KeyboardEvent): void {
    setPicked(key === 'Backspace' ? picked.slice(0, -1) : withLetter(picked, typedTile(tileSet, key)));
  }

  return (
    <Dialog title={text.buttons.exchange} onClose={onClose} onKeyDown={onKeyDown}>
      <p class="muted">{text.turn.askExchange}</p>
      <div class="tile-buttons">
        {tiles.map((tile) => (
          <button
            aria-label={describeTile(text, tileSet, tile.letter)}
            aria-pressed={picked.includes(tile)}
            onClick={() => toggle(tile)}
          >
            <Tile tileSet={tileSet} letter={tile.letter} />
          </button>
        ))}
      </div>
      <button
        class="button primary"
        disabled={picked.length === 0}
        onClick={() => onExchange(picked.map(({ letter }) => letter).join(''))}
      >
        {text.page.exchange(picked.length)}
      </button>
    </Dialog>
  );
}
