import { defineConfig } from 'vite';

/** A translation: a feature's `messages/fr.ts`, or any of the platform's `locales/fr/`. */
const TRANSLATION = /[\\/](?:messages|locales)[\\/](es|fr|de)[.\\/]/;

export default defineConfig({
  // Relative addresses work behind any proxy, Discord's included.
  base: './',
  build: {
    outDir: '../../dist/src/page',
    emptyOutDir: true,
    target: ['ios16', 'safari16', 'chrome111', 'firefox115'],
    license: { fileName: 'licenses.txt' },
    // The content security policy allows no `data:` address.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      preserveEntrySignatures: 'allow-extension',
      output: {
        codeSplitting: {
          // What a translation shares with English stays in the first load.
          includeDependenciesRecursively: false,
          groups: [{ debugName: 'translations', name: (id) => TRANSLATION.exec(id)?.[1] }],
        },
      },
    },
  },
});
