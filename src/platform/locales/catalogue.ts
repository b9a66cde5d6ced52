import type { Locale } from './locale.js';
import type { Markup } from './markup.js';

/** Writes some messages in a front end's markup. */
type Writer<Text> = (markup: Markup) => Text;

type Incomplete<Text> = {
  [Key in keyof Text]?: Text[Key] extends
    string | unknown[] | Writer<unknown> | ((...args: never[]) => unknown)
    ? Text[Key]
    : Incomplete<Text[Key]>;
};

/** The same messages as in English, which sets their shape. Any that are left out are shown in English. */
export type Translation<English extends Writer<unknown>> = Incomplete<ReturnType<English>>;

type Translations<Text> = Partial<Record<Locale, () => Promise<Writer<Incomplete<Text>>>>>;

interface Part {
  english: Writer<object>;
  translations: Translations<object>;
}

/** Messages in every locale. A feature's catalogue extends those of the features that it builds on. */
export class Catalogue<Text extends object> {
  readonly #loaded = new Map<Markup, Partial<Record<Locale, Text>>>();

  private constructor(readonly parts: Part[]) {}

  static readonly EMPTY = new Catalogue<object>([]);

  extend<More extends object>(
    english: Writer<More>,
    translations: Translations<NoInfer<More>>,
  ): Catalogue<Text & More> {
    return new Catalogue([...this.parts, { english, translations }]);
  }

  and<More extends object>(other: Catalogue<More>): Catalogue<Text & More> {
    return new Catalogue([...new Set([...this.parts, ...other.parts])]);
  }

  english(markup: Markup): Text {
    return this.parts.map(({ english }) => english(markup)).reduce(merge, {}) as Text;
  }

  /** A translation is imported on first use. */
  async load(locale: Locale, markup: Markup): Promise<Text> {
    const loaded = this.#loaded.get(markup) ?? {};
    this.#loaded.set(markup, loaded);
    return (loaded[locale] ??= await this.#translate(locale, markup));
  }

  async #translate(locale: Locale, markup: Markup): Promise<Text> {
    const writers = await Promise.all(
      this.parts.flatMap(({ translations }) => translations[locale]?.() ?? []),
    );
    return writers.map((write) => write(markup)).reduce(merge, this.english(markup)) as Text;
  }
}

export type MessagesOf<Of> = Of extends Catalogue<infer Text> ? Text : never;

const isSection = (value: unknown): value is object => typeof value === 'object' && !Array.isArray(value);

function merge(base: object, more: object): object {
  const merged: Record<string, unknown> = { ...base };
  for (const [key, value] of Object.entries(more) as [string, unknown][])
    merged[key] = isSection(value) && isSection(merged[key]) ? merge(merged[key], value) : value;
  return merged;
}
