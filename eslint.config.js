import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

const GAME = ['notation', 'lexicon', 'languages', 'rules'];
const FRONT_END = ['rounds', 'games', 'engine', 'images', ...GAME];

/** What each folder may import. Imports run one way. */
const MAY_IMPORT = {
  commands: ['discord', ...FRONT_END],
  discord: FRONT_END,
  web: FRONT_END,
  rounds: ['games', 'store', 'engine', ...GAME],
  games: ['store', 'engine', ...GAME],
  store: [],
  engine: ['lexicon', 'languages', 'rules'],
  images: ['rules'],
  notation: ['engine', 'languages', 'rules'],
  lexicon: ['languages', 'rules'],
  languages: ['rules'],
  rules: [],
  sandbox: [],
};
const FOLDERS = ['cli', ...Object.keys(MAY_IMPORT)];
const DISCORD_PACKAGES = ['discord.js', '@discordjs/*', 'discord-api-types*'];

function layer([folder, allowed]) {
  const forbidden = FOLDERS.filter((other) => other !== folder && !allowed.includes(other));
  const patterns = [
    { regex: `^(\\.\\./)+(src/)?(${forbidden.join('|')})/`, message: 'Imports run one way.' },
    ['commands', 'discord', 'web'].includes(folder) && {
      regex: '-repository\\.js$',
      message: 'A front end calls the services, never a repository.',
    },
    !['commands', 'discord', 'sandbox'].includes(folder) && {
      group: DISCORD_PACKAGES,
      message: 'Only commands, discord and sandbox know Discord.',
    },
    folder !== 'store' && { group: ['keyv', '@keyv/*'], message: 'Only the store knows keyv.' },
  ];
  return {
    files: [folder === 'commands' ? 'commands/**' : `src/${folder}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns: patterns.filter(Boolean) }] },
  };
}

export default defineConfig(
  { ignores: ['dist'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ['{src,commands,bench}/**/*.{ts,tsx}'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    // The English catalogue's type is inferred, and is the one that every other language must have.
    files: ['src/languages/*/messages/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': 'off' },
  },
  Object.entries(MAY_IMPORT).map(layer),
);
