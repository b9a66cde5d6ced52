import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { linesStartingWith } from '../../../src/core/lexicon/definitions/sorted-file.js';

test('finds the same lines as a scan, however long they are', () => {
  const folder = mkdtempSync(join(tmpdir(), 'sorted-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  let files = 0;
  const key = fc.stringMatching(/^[abc]{1,3}$/);
  const line = fc
    .tuple(key, fc.constantFrom(0, 510, 1200, 4095, 9000))
    .map(([start, length]) => start.padEnd(length, '.'));
  fc.assert(
    fc.property(
      fc.array(line, { size: 'medium' }),
      fc.array(key, { minLength: 1 }),
      fc.constantFrom('', '\n'),
      (lines, prefixes, ending) => {
        const path = join(folder, `${files++}`);
        writeFileSync(path, lines.sort().join('\n') + ending);
        for (const prefix of prefixes)
          expect(linesStartingWith(path, prefix)).toEqual(lines.filter((text) => text.startsWith(prefix)));
      },
    ),
    { seed: 1 },
  );
});
