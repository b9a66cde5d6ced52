import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

// Imports run one way: each layer may use those after it, and no others.
const LAYERS = ['cli', 'commands', 'discord', 'table', 'records', 'computer', 'words', 'rules'];
const FOLDERS = [...LAYERS, 'render', 'sandbox'];
const DISCORD_PACKAGES = ['discord.js', '@discordjs/*', 'discord-api-types*'];

function allowedIn(folder) {
  if (folder === 'cli') return FOLDERS;
  if (folder === 'sandbox') return ['sandbox'];
  if (folder === 'render') return ['render', 'rules'];
  const below = LAYERS.slice(LAYERS.indexOf(folder));
  return below.includes('discord') ? [...below, 'render'] : below;
}

function layer(folder) {
  const forbidden = FOLDERS.filter((other) => !allowedIn(folder).includes(other));
  const patterns = [
    { regex: `^\\.\\./(.*/)?(${forbidden.join('|')})/`, message: 'Imports run one way.' },
    ...(['commands', 'discord', 'sandbox'].includes(folder)
      ? []
      : [{ group: DISCORD_PACKAGES, message: 'Only commands, discord and sandbox know Discord.' }]),
    ...(folder === 'table' ? [] : [{ group: ['keyv', '@keyv/*'], message: 'Only the store knows keyv.' }]),
  ];
  return {
    files: [folder === 'commands' ? 'commands/**' : `src/${folder}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

export default defineConfig(
  { ignores: ['dist'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ['{src,commands,bench}/**/*.ts'],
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
  FOLDERS.map(layer),
);
