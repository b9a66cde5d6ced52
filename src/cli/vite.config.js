import { createRequire } from 'node:module';
import { defineConfig } from 'vite';

// Replaces the command line's entry with a bundle, since loading its modules one by one would take most of a start.
export default defineConfig({
  resolve: {
    // discord.js requires this, so importing it would bundle a second copy.
    alias: { '@discordjs/builders': createRequire(import.meta.url).resolve('@discordjs/builders') },
  },
  ssr: {
    noExternal: true,
    // These load files of their own: native code, or a thread's script.
    external: ['libsql', 'piscina'],
  },
  build: {
    ssr: 'main.ts',
    outDir: '../../dist/src/cli',
    emptyOutDir: false,
    target: 'node20',
    license: { fileName: 'bundle/licenses.txt' },
    rolldownOptions: {
      // discord.js and ws use these if they are installed.
      external: ['zlib-sync', 'bufferutil', 'utf-8-validate'],
      // discord.js has an `eval` for its sharding manager, which is not used.
      checks: { eval: false },
      // For stack traces: each module's code follows a comment with its path.
      experimental: { attachDebugInfo: 'simple' },
      output: {
        chunkFileNames: ({ isDynamicEntry }) => `bundle/${isDynamicEntry ? '[name]' : 'shared'}.js`,
        // discord.js finds a cache's limit by the name of its class.
        keepNames: true,
        // V8 keeps a file's source, at two bytes a character unless all fit in one.
        minify: { compress: false, mangle: false, codegen: { removeWhitespace: false, asciiOnly: true } },
        comments: { legal: true, annotation: false, jsdoc: false },
      },
    },
  },
});
