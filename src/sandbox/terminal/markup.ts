/** The name of the user or channel with an id. */
export type NameOf = (id: string) => string | undefined;

// One pass, so that nothing inside code or behind a backslash is read as markup.
const MARKUP = new RegExp(
  [
    /```(?:\w*\n)?(?<block>[^]*?)\n?```/,
    /(?<kept>`[^`]+`)/,
    /\\(?<escaped>[^\p{L}\p{N}\s])/u,
    /<(?<sigil>[@#])!?(?<id>\d+)>/,
    /<(?<command>\/[^:>]+):\d+>/,
    /<t:(?<seconds>-?\d{1,12})(?::(?<style>\w))?>/,
    /\*\*|__|~~|\|\||^(?:-#|#{1,3}) /,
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

function timestamp(seconds: number, style = 'f'): string {
  const date = new Date(seconds * 1000);
  if ('tT'.includes(style)) return date.toLocaleTimeString('en', { timeStyle: 'short' });
  if ('dD'.includes(style)) return date.toLocaleDateString('en', { dateStyle: 'medium' });
  if (style !== 'R') return date.toLocaleString('en', { dateStyle: 'medium', timeStyle: 'short' });
  const ahead = seconds - Date.now() / 1000;
  const [unit, size] = UNITS.find(([, length]) => Math.abs(ahead) >= length) ?? ['second', 1];
  return new Intl.RelativeTimeFormat('en').format(Math.round(ahead / size), unit);
}

/** Discord's markup as plain text. */
export function plainText(markup: string, nameOf: NameOf): string {
  return markup.replace(MARKUP, (...match: unknown[]) => {
    const { block, kept, escaped, sigil, id, command, seconds, style } = match.at(-1) as Partial<
      Record<string, string>
    >;
    if (id) return `${sigil}${nameOf(id) ?? 'unknown'}`;
    if (seconds) return timestamp(Number(seconds), style);
    return block ?? kept ?? escaped ?? command ?? '';
  });
}
