// Imports run one way. Types count too.

/** What each layer may import, besides itself. */
const LAYERS = {
  'src/core': [],
  'src/platform': ['src/core'],
  'src/features': ['src/core', 'src/platform'],
  'src/migrations': ['src/core/input-error', 'src/core/rules/durations', 'src/platform/(store|jobs)'],
  commands: ['src/core', 'src/platform', 'src/features'],
  'src/page': ['src/core', 'src/platform', 'src/features'],
  'src/sandbox': ['src/core/input-error'],
};

/** Within these, a folder may import only those before it. */
const ORDERS = {
  'src/core': 'tilesets rules lexicon engine notation',
  'src/features':
    'help privacy settings play lobby waiting takeback my-games history review words stats shared-rack daily duplicate tournament moderation',
};

const anyOf = (paths) => `^(${paths.join('|')})`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    ...Object.entries(LAYERS).map(([layer, allowed]) =>
      forbid(
        'layers',
        { path: `^${layer}/` },
        { path: '^(src|commands|bench)/', pathNot: anyOf([layer, ...allowed]) },
      ),
    ),
    ...Object.entries(ORDERS).flatMap(([layer, order]) =>
      order
        .split(' ')
        .map((folder, index, all) =>
          forbid(
            'order',
            { path: `^${layer}/${folder}/` },
            { path: `^${layer}/.+/`, pathNot: `^${layer}/(${all.slice(0, index + 1).join('|')})/` },
          ),
        ),
    ),
    forbid(
      'services-know-no-discord',
      {
        path: '^src/(core|migrations|platform/(store|jobs|locales|images))/|-(service|steps|repository)\\.ts$|/tables/',
      },
      { path: 'node_modules/(@?discord)|^src/platform/discord/' },
    ),
    forbid('only-the-store-knows-keyv', { pathNot: '^src/platform/store/' }, { path: 'node_modules/@?keyv' }),
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
