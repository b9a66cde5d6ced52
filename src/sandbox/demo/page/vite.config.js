import { defineConfig } from 'vite';

export default defineConfig({
  build: {
    outDir: '../../../../dist/src/sandbox/demo/page',
    emptyOutDir: true,
    // The content security policy allows no `data:` address.
    assetsInlineLimit: 0,
  },
});
