// Reads Discord's markdown, for the terminal and for the demo's page.

/** The name of the user or channel with an id. */
export type NameOf = (id: string) => string | undefined;

const STYLES = ['bold', 'underline', 'italic', 'struck', 'spoiler', 'small', 'heading'] as const;

export type Span =
  | { kind: 'text' | 'code' | 'block' | 'command' | 'time'; text: string }
  | { kind: 'user' | 'channel'; text: string; id: string }
  | { kind: (typeof STYLES)[number]; spans: Span[] };

// One pass, so that nothing inside code or behind a backslash is read as markup.
const MARKUP = new RegExp(
  [
    /```(?:\w*\n)?(?<block>[^]*?)\n?```/,
    /`(?<code>[^`]+)`/,
    /\\(?<escaped>[^\p{L}\p{N}\s])/u,
    /<(?<sigil>[@#])!?(?<id>\d+)>/,
    /https:\/\/discord\.com\/channels\/(?:\d+|@me)\/(?<linked>\d+)(?:\/\d+)?/,
    /<(?<command>\/[^:>]+):\d+>/,
    /<t:(?<seconds>-?\d{1,12})(?::(?<style>\w))?>/,
    /\*\*(?<bold>(?:\\.|[^\\])+?)\*\*(?!\*)/,
    /__(?<underline>(?:\\.|[^\\])+?)__/,
    /\*(?=\S)(?<italic>(?:\\.|[^\\*])+)\*/,
    /~~(?<struck>(?:\\.|[^\\])+?)~~/,
    /\|\|(?<spoiler>(?:\\.|[^\\])+?)\|\|/,
    /^-# (?<small>.+)/,
    /^#{1,3} (?<heading>.+)/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gmu',
);

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

export function parseMarkdown(markdown: string, nameOf: NameOf): Span[] {
  const spans: Span[] = [];
  let end = 0;
  for (const { 0: matched, index, groups = {} } of markdown.matchAll(MARKUP)) {
    spans.push({ kind: 'text', text: markdown.slice(end, index) }, spanOf(groups, nameOf));
    end = index + matched.length;
  }
  return [...spans, { kind: 'text', text: markdown.slice(end) }];
}

/** Code keeps its backticks, which is all that sets it apart. */
export function plainText(markdown: string, nameOf: NameOf): string {
  const flatten = (span: Span): string => {
    if ('spans' in span) return span.spans.map(flatten).join('');
    return span.kind === 'code' ? `\`${span.text}\`` : span.text;
  };
  return parseMarkdown(markdown, nameOf).map(flatten).join('');
}

function spanOf(groups: Partial<Record<string, string>>, nameOf: NameOf): Span {
  const { block = '', code, escaped, sigil = '#', id = groups.linked, command, seconds, style } = groups;
  const kind = STYLES.find((each) => groups[each]);
  if (kind) return { kind, spans: parseMarkdown(groups[kind] ?? '', nameOf) };
  if (id) return { kind: sigil === '@' ? 'user' : 'channel', id, text: `${sigil}${nameOf(id) ?? 'unknown'}` };
  if (seconds) return { kind: 'time', text: timestamp(Number(seconds), style) };
  if (command) return { kind: 'command', text: command };
  if (escaped) return { kind: 'text', text: escaped };
  return code ? { kind: 'code', text: code } : { kind: 'block', text: block };
}

function timestamp(seconds: number, style = 'f'): string {
  const date = new Date(seconds * 1000);
  if ('tT'.includes(style)) return date.toLocaleTimeString('en', { timeStyle: 'short' });
  if ('dD'.includes(style)) return date.toLocaleDateString('en', { dateStyle: 'medium' });
  if (style !== 'R') return date.toLocaleString('en', { dateStyle: 'medium', timeStyle: 'short' });
  const ahead = seconds - Date.now() / 1000;
  const [unit, size] = UNITS.find(([, length]) => Math.abs(ahead) >= length) ?? ['second', 1];
  return new Intl.RelativeTimeFormat('en').format(Math.round(ahead / size), unit);
}
