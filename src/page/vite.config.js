import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses work behind any proxy, Discord's included.
  base: './',
  build: {
    outDir: '../../dist/src/page',
    emptyOutDir: true,
    // The content security policy allows no `data:` address.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
});
