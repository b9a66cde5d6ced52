import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const ASSETS = new URL('../../dist/src/page/assets/', import.meta.url);
const named = (ending) => readdirSync(ASSETS).filter((name) => name.endsWith(ending));

/** What came to Safari after 16.0. */
const TOO_NEW = {
  '.js': [
    /\(\?<[=!]/,
    /\bstatic\s*\{/,
    /\/[dgimsy]*v[dgimsy]*\.(test|exec)\(|RegExp\([^()]*["'`][gimsy]*v[gimsy]*["'`]\)/,
    /\b(Object|Map)\.groupBy|Promise\.(withResolvers|try)|Array\.fromAsync|AbortSignal\.any|URL\.(canParse|parse)\b/,
    /\bIterator\.|RegExp\.escape|Intl\.DurationFormat|Response\.json|requestIdleCallback|OffscreenCanvas/,
    /\.(isWellFormed|toWellFormed|isSubsetOf|isSupersetOf|isDisjointFrom|symmetricDifference|toArray)\(/,
    /\.(showPopover|checkVisibility|startViewTransition|toBase64|fromBase64)\(/,
  ],
  '.css': [/&/, /light-dark\(/, /color-mix\(/, /@media[^{]*[<>]/, /@(property|scope|starting-style)\b/],
};

test.each(Object.keys(TOO_NEW))('the %s files use nothing that iOS 16.0 lacks', (ending) => {
  expect(named(ending)).not.toEqual([]);
  for (const name of named(ending)) {
    const source = readFileSync(new URL(name, ASSETS), 'utf8');
    expect(
      TOO_NEW[ending].flatMap((pattern) => pattern.exec(source)?.[0] ?? []),
      name,
    ).toEqual([]);
  }
});

test('each translation is one file', () => {
  const translations = named('.js').flatMap((name) => /^(es|fr|de|messages|grammar)-/.exec(name)?.[1] ?? []);
  expect(translations.sort()).toEqual(['de', 'es', 'fr']);
});
