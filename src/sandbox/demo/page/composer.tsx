import type { JSX } from 'preact';
import { useContext, useEffect, useRef, useState } from 'preact/hooks';
import type { Suggestion } from '../protocol.js';
import { ClientContext } from './context.js';

/** The pause in typing after which suggestions are asked for. */
const PAUSE_MS = 80;

interface Props {
  suggest: (line: string) => Promise<Suggestion[]>;
  onEdit: () => void;
}

/** The line on which commands are typed, under a list of suggestions. */
export function Composer({ suggest, onEdit }: Props): JSX.Element {
  const { act } = useContext(ClientContext);
  const input = useRef<HTMLInputElement>(null);
  const [line, setLine] = useState('');
  const [offer, setOffer] = useState<{ line: string; suggestions: Suggestion[] }>();
  const [active, setActive] = useState<number>();
  const [isOpen, setOpen] = useState(false);
  const suggestions = (isOpen && line.startsWith('/') && offer?.suggestions) || [];

  useEffect(() => {
    if (!line.startsWith('/')) return setOffer(undefined);
    let isCurrent = true;
    const timer = setTimeout(() => {
      void suggest(line).then((found) => {
        if (!isCurrent) return;
        setOffer({ line, suggestions: found });
        setActive(undefined);
      });
    }, PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [line]);

  useEffect(() => {
    document.getElementById(`suggestion-${active}`)?.scrollIntoView({ block: 'nearest' });
  }, [active]);

  function edit(text: string): void {
    setLine(text);
    setActive(undefined);
    setOpen(true);
    onEdit();
    input.current?.focus();
  }

  /** A line that is refused comes back, to be mended. */
  async function send(): Promise<void> {
    if (!line.trim()) return;
    setLine('');
    setOpen(false);
    if (!(await act({ type: 'command', line }))) setLine((typed) => typed || line);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { length } = suggestions;
    const picked = offer?.line === line ? suggestions[active ?? 0] : undefined;
    const isPartOfName = !line.includes(' ') && !suggestions.some(({ label }) => label === line);
    if (length === 0 || event.shiftKey) return;
    if (event.key === 'Escape') setOpen(false);
    else if (event.key === 'ArrowDown') setActive(((active ?? -1) + 1) % length);
    else if (event.key === 'ArrowUp') setActive(((active ?? 0) + length - 1) % length);
    else if (picked && event.key === 'Tab') edit(picked.line);
    else if (picked && event.key === 'Enter' && (active !== undefined || isPartOfName)) edit(picked.line);
    else return;
    event.preventDefault();
  }

  return (
    <form
      class="composer"
      onSubmit={(event) => {
        event.preventDefault();
        void send();
      }}
      // Keeps the focus, and a phone's keyboard, on the line.
      onMouseDown={(event) => event.target === input.current || event.preventDefault()}
    >
      <ul id="suggestions" role="listbox" aria-label="Suggestions" hidden={suggestions.length === 0}>
        {suggestions.map(({ label, detail, line: completed }, index) => (
          <li
            id={`suggestion-${index}`}
            role="option"
            aria-selected={index === active}
            onClick={() => edit(completed)}
          >
            <strong>{label}</strong> {detail && <small>{detail}</small>}
          </li>
        ))}
      </ul>
      <button type="button" class="button" aria-label="Commands" onClick={() => edit('/')}>
        /
      </button>
      <input
        ref={input}
        role="combobox"
        aria-label="Command"
        aria-autocomplete="list"
        aria-controls="suggestions"
        aria-expanded={suggestions.length > 0}
        aria-activedescendant={
          active !== undefined && suggestions[active] ? `suggestion-${active}` : undefined
        }
        placeholder="Type / for commands"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterkeyhint="send"
        value={line}
        onInput={({ currentTarget }) => edit(currentTarget.value)}
        onKeyDown={onKeyDown}
        onFocus={() => setOpen(true)}
        onBlur={() => setOpen(false)}
      />
      <button class="button primary">Send</button>
    </form>
  );
}
