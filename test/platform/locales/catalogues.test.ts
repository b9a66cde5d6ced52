import { describe, expect, test } from 'vitest';
import { commandDefinitions } from '../../../commands/index.js';
import { builtInName } from '../../../src/core/lexicon/built-in-lists.js';
import { LANGUAGES } from '../../../src/core/tilesets/tile-set.js';
import { catalogue, createFeatures } from '../../../src/features/index.js';
import { pageCatalogue } from '../../../src/page/messages/index.js';
import { MARKDOWN } from '../../../src/platform/discord/markdown.js';
import { Catalogue } from '../../../src/platform/locales/catalogue.js';
import { PLAIN } from '../../../src/platform/locales/markup.js';
import { testPlatform } from '../../support/service.js';

const LOCALES = { en: 'en-US', es: 'es-ES', fr: 'fr', de: 'de' };
const definitions = commandDefinitions(createFeatures(await testPlatform()).features, LANGUAGES);
const LONGEST_NAME = 'N'.repeat(32);

/** Every message under this part of a catalogue: a string, or the source of a function. */
const sourcesOf = (part) =>
  typeof part === 'object' ? Object.values(part).flatMap(sourcesOf) : [String(part)];
const commandsNamedIn = (part) =>
  sourcesOf(part).flatMap((source) =>
    Array.from(source.matchAll(/[`'" ]\/(\p{Ll}[\p{Ll}-]+)/gu), ([, name]) => name),
  );

describe.each(Object.keys(LOCALES))('the catalogue in %s', (language) => {
  const nameOf = ({ name, name_localizations }) => name_localizations?.[LOCALES[language]] ?? name;

  test('fits Discord’s limits', async () => {
    const { board, buttons, duplicate, help, lobby, rack, review, round, settings, turn } =
      await catalogue.load(language, MARKDOWN);
    const { takeSeatOf, ...labels } = buttons;
    const limited = [
      [34, board.legend],
      [45, [turn.formTitle, rack.label('CH LL RR A B C D')]],
      [
        80,
        [
          ...Object.values(labels),
          takeSeatOf(LONGEST_NAME),
          review.allTurns,
          review.toSummary,
          review.stepThrough,
        ],
      ],
      [100, [turn.formHelp, round.formHelp, turn.formPlaceholder, ...Object.values(lobby.levels)]],
      [100, [lobby.threadName(LONGEST_NAME), duplicate.threadName(LONGEST_NAME)]],
      [150, [turn.otherPlaces, turn.tilesToExchange, lobby.addComputer, settings.reset]],
      [2000, [help]],
    ];
    expect(limited.flatMap(([limit, texts]) => texts.filter(({ length }) => length > limit))).toEqual([]);
  });

  test('gives no two commands, and no two options or choices of one, the same name', () => {
    const options = definitions.map(({ options = [] }) => options);
    for (const group of [definitions, ...options, ...options.flat().map(({ choices = [] }) => choices)]) {
      const names = group.flatMap((one) => [...new Set([one.name, nameOf(one)])]);
      expect(names).toEqual([...new Set(names)]);
    }
  });

  test('names only commands that its reader has, which in public are the English ones', async () => {
    const text = await catalogue.load(language, MARKDOWN);
    const english = definitions.map(({ name }) => name);
    const { board, daily, duplicate, events, lobby, posting, seasons, waiting } = text;
    const inPublic = commandsNamedIn({ board, daily, duplicate, events, lobby, posting, seasons, waiting });

    expect(commandsNamedIn(text)).toContain(nameOf(definitions.find(({ name }) => name === 'newgame')));
    expect([...english, ...definitions.map(nameOf)]).toEqual(expect.arrayContaining(commandsNamedIn(text)));
    expect(english).toEqual(expect.arrayContaining(inPublic));
  });
});

test('commands, options and choices keep their English names and values beside the translations', () => {
  const play = definitions.find(({ name }) => name === 'play');
  const direction = play.options.find(({ name }) => name === 'direction');
  expect(play.name_localizations).toEqual({ 'es-ES': 'jugar', 'es-419': 'jugar', fr: 'jouer', de: 'legen' });
  expect(direction).toMatchObject({
    name_localizations: { fr: 'sens' },
    description_localizations: { fr: 'Dans quel sens il va' },
  });
  expect(direction.choices[1]).toMatchObject({
    name: 'down',
    value: 'down',
    name_localizations: { de: 'senkrecht' },
  });
});

test.each([
  ['es', ['0 puntos', '1 punto', '2 puntos'], 'Nueva partida para **Ana**, **Luis** e **Inés**.'],
  ['fr', ['0 point', '1 point', '2 points'], 'Nouvelle partie pour **Ana**, **Luis** et **Inés**.'],
  ['de', ['0 Punkte', '1 Punkt', '2 Punkte'], 'Eine neue Partie für **Ana**, **Luis** und **Inés**.'],
])('%s has its own plurals and lists', async (language, points, started) => {
  const { turn, events } = await catalogue.load(language, MARKDOWN);
  expect([0, 1, 2].map(turn.points)).toEqual(points);
  expect(events.started(['Ana', 'Luis', 'Inés'])).toBe(started);
});

test.each([
  ['es', '**Enviar mensajes**'],
  ['fr', '**Envoyer des messages**'],
  ['de', '**Nachrichten senden**'],
])('%s names a missing permission in its own words', async (language, name) => {
  const { refusals } = await catalogue.load(language, MARKDOWN);
  expect(refusals['missing-permissions']({ names: ['Send Messages'] })).toContain(name);
});

/** The path of every message under this part of a catalogue. */
const pathsIn = (part, path = '') =>
  typeof part === 'object' && !Array.isArray(part)
    ? Object.entries(part).flatMap(([key, value]) => pathsIn(value, `${path}.${key}`))
    : [path];

test.each(['es', 'fr', 'de'])('%s has every message that English has', async (locale) => {
  for (const { english, translations } of catalogue.and(pageCatalogue).parts)
    expect(pathsIn((await translations[locale]())(PLAIN)).sort()).toEqual(pathsIn(english(PLAIN)).sort());
});

test('a message that a translation lacks is shown in English', async () => {
  const partial = Catalogue.EMPTY.extend(() => ({ menu: { yes: 'Yes', no: 'No' } }), {
    es: async () => () => ({ menu: { yes: 'Sí' } }),
  });
  expect(await partial.load('es', PLAIN)).toEqual({ menu: { yes: 'Sí', no: 'No' } });
});

test('a built-in list is named in the reader’s language, and any other as it is', async () => {
  const { round } = await catalogue.load('fr', PLAIN);
  expect([builtInName('pl'), 'Tripleword Club'].map(round.wordList)).toEqual([
    expect.stringContaining('Tripleword polonais (non officiel)'),
    expect.stringContaining('Tripleword Club'),
  ]);
});
