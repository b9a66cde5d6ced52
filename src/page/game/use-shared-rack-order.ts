import { useEffect, useRef } from 'preact/hooks';
import { SECOND } from '../../core/rules/durations.js';
import { type Draft, rackLetter } from '../board/draft.js';
import type { Send } from '../session/connection.js';

/** A run of shuffles counts once against the flood limit. */
const SETTLE = 3 * SECOND;

/** Tells the server when the player has reordered the rack, so that Discord shows the same order. */
export function useSharedRackOrder(send: Send, rack: string, { tiles }: Draft): void {
  const order = tiles.map(rackLetter).join('');
  const lastRack = useRef<string | undefined>(undefined);

  useEffect(() => {
    const isFromServer = rack !== lastRack.current;
    lastRack.current = rack;
    if (isFromServer || order === rack) return undefined;
    const timer = setTimeout(() => void send({ type: 'arrange', tiles: order }), SETTLE);
    return () => clearTimeout(timer);
  }, [order, rack]);
}
