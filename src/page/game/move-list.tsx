import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { nameAt } from '../../core/rules/game.js';
import { scoreSheet, signed } from '../../core/rules/score-sheet.js';
import type { View } from '../../core/rules/view.js';
import { describeSheetLine } from '../../features/history/describe.js';
import type { Gloss } from '../../features/play/glosses.js';
import { sentences } from '../../platform/locales/markup.js';
import { useText } from '../text.js';
import './records.css';
import type { Glosses } from './use-glosses.js';

/** The score sheet, scrolled to its latest line. */
export function MoveList({ game, glosses }: { game: View; glosses: Glosses }): JSX.Element {
  const text = useText();
  const lines = scoreSheet(game);
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    list.current?.scrollTo(0, list.current.scrollHeight);
  }, [lines.length, glosses]);

  if (lines.length === 0) return <p class="move-list muted">{text.history.empty}</p>;
  return (
    <ol class="move-list" ref={list} tabIndex={0} aria-label={text.page.moves.title}>
      {lines.map((line) => (
        <li>
          <bdi class="muted">{nameAt(game, line.seat, line.index)}</bdi>
          <span>
            {sentences(
              describeSheetLine(text, game.tileSet, line),
              line.via && `(${text.history.via[line.via]})`,
            )}
          </span>
          <strong>{signed(line.points)}</strong>
          <span class="muted">{line.total}</span>
          {line.type === 'play' &&
            line.words.map((word) => <Definition gloss={glosses.get(word.toUpperCase())} />)}
        </li>
      ))}
    </ol>
  );
}

export function Definition({ gloss }: { gloss?: Gloss }): JSX.Element | null {
  const { words } = useText();
  if (!gloss) return null;
  const { word, headword, partOfSpeech, text, modelWritten } = gloss;
  const notes = [headword !== word && words.inflectionOf(headword), partOfSpeech].filter(Boolean).join(', ');
  return (
    <p class="definition">
      <dfn>{word}</dfn> {sentences(notes && `(${notes})`, text, modelWritten && words.modelWritten)}
    </p>
  );
}
