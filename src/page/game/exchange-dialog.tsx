import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type Draft, type DraftTile, recall } from '../board/draft.js';
import { beginsLongTile, keyOf, lettersOf, tileSpelled } from '../board/spelling.js';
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
  /** The letters that the next may join to make a tile such as CH, and what was picked before them. */
  const typed = useRef<{ letters: string; before: DraftTile[] } | undefined>(undefined);

  function pick(next: DraftTile[]): void {
    typed.current = undefined;
    setPicked(next);
  }

  const toggle = (tile: DraftTile): void =>
    pick(picked.includes(tile) ? picked.filter((other) => other !== tile) : [...picked, tile]);

  function typeLetter(current: DraftTile[], letter: string): DraftTile[] {
    const last = typed.current;
    if (last) {
      const letters = last.letters + letter;
      const joined = withLetter(last.before, tileSpelled(tileSet, letters));
      typed.current = beginsLongTile(tileSet, letters) ? { ...last, letters } : undefined;
      if (typed.current) return current;
      if (joined !== last.before) return joined;
    }
    typed.current = { letters: letter, before: current };
    return withLetter(current, tileSpelled(tileSet, letter));
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Backspace') pick(picked.slice(0, -1));
    else setPicked(lettersOf(tileSet, keyOf(event) ?? '').reduce(typeLetter, picked));
  }

  function exchange(): void {
    if (picked.length > 0) onExchange(picked.map(({ letter }) => letter).join(''));
  }

  return (
    <Dialog title={text.buttons.exchange} onClose={onClose} onSubmit={exchange} onKeyDown={onKeyDown}>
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
      <button class="button primary" disabled={picked.length === 0} onClick={exchange}>
        {text.page.exchange(picked.length)}
      </button>
    </Dialog>
  );
}
