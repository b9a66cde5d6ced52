import type { JSX } from 'preact';
import { useContext, useEffect, useRef, useState } from 'preact/hooks';
import type { Suggestion } from '../protocol.js';
import { upload } from './connection.js';
import { ClientContext } from './context.js';

/** The pause in typing after which suggestions are asked for. */
const PAUSE_MS = 80;

interface Props {
  suggest: (line: string) => Promise<Suggestion[]>;
  setError: (error?: string) => void;
}

/** The line on which commands are typed, under a list of suggestions. */
export function Composer({ suggest, setError }: Props): JSX.Element {
  const { act } = useContext(ClientContext);
  const input = useRef<HTMLInputElement>(null);
  const fileInput = useRef<HTMLInputElement>(null);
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
    setError(undefined);
    input.current?.focus();
  }

  function pick(suggestion: Suggestion): void {
    edit(suggestion.line);
    if (suggestion.needsFile) fileInput.current?.click();
  }

  async function attach(chooser: HTMLInputElement): Promise<void> {
    const file = chooser.files?.[0];
    if (!file) return;
    // As in Discord, a file's name has no spaces, so none of it can be read as the next option.
    const name = file.name.replace(/\s/g, '_');
    const { error } = await upload(name, file);
    // Otherwise, choosing the same file again would be no change.
    chooser.value = '';
    if (error) setError(error);
    else edit(`${line}${name} `);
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
    const isPartOfName = picked?.label.startsWith('/') && !suggestions.some(({ label }) => label === line);
    if (length === 0 || event.shiftKey) return;
    if (event.key === 'Escape') setOpen(false);
    else if (event.key === 'ArrowDown') setActive(((active ?? -1) + 1) % length);
    else if (event.key === 'ArrowUp') setActive(((active ?? 0) + length - 1) % length);
    else if (picked && event.key === 'Tab') pick(picked);
    else if (picked && event.key === 'Enter' && (active !== undefined || isPartOfName)) pick(picked);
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
        {suggestions.map((suggestion, index) => (
          <li
            id={`suggestion-${index}`}
            role="option"
            aria-selected={index === active}
            onClick={() => pick(suggestion)}
          >
            <strong>{suggestion.label}</strong> {suggestion.detail && <small>{suggestion.detail}</small>}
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
      <input
        ref={fileInput}
        type="file"
        hidden
        onChange={({ currentTarget }) => void attach(currentTarget)}
      />
      <button class="button primary">Send</button>
    </form>
  );
}
