import type { ComponentChild, JSX } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import { parseMarkdown, type Span } from '../../markdown.js';
import { ClientContext } from './context.js';

const TAGS = {
  bold: 'strong',
  underline: 'u',
  italic: 'em',
  struck: 's',
  small: 'small',
  heading: 'b',
} as const;

/** Builds elements from the text and never parses it as HTML, so a user's text stays text. */
export function Markdown({ text }: { text: string }): JSX.Element {
  const { nameOf, openChannel } = useContext(ClientContext);
  const [, setNow] = useState(0);

  // Keeps "in 40 seconds" true.
  useEffect(() => {
    if (!text.includes(':R>')) return undefined;
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, [text]);

  function show(span: Span): ComponentChild {
    switch (span.kind) {
      case 'text':
        return span.text;
      case 'code':
        return <code>{span.text}</code>;
      case 'block':
        return <pre tabIndex={0}>{span.text}</pre>;
      case 'time':
        return <time aria-live="off">{span.text}</time>;
      case 'user':
      case 'command':
        return <span class="mention">{span.text}</span>;
      case 'channel':
        return (
          <button type="button" class="mention" onClick={() => openChannel(span.id)}>
            {span.text}
          </button>
        );
      case 'spoiler':
        return (
          <span class="spoiler" tabIndex={0}>
            {span.spans.map(show)}
          </span>
        );
      default: {
        const Tag = TAGS[span.kind];
        return <Tag>{span.spans.map(show)}</Tag>;
      }
    }
  }

  return <div class="markdown">{parseMarkdown(text, nameOf).map(show)}</div>;
}
