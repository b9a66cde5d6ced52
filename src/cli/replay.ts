import { readFileSync } from 'node:fs';
import { InputError } from '../core/input-error.js';
import { MAX_RECORD_BYTES, parseGcg } from '../core/notation/parse-gcg.js';
import { rescore, type Rescoring } from '../core/notation/rescore.js';
import { readTextFile } from '../core/text-file.js';
import type { Language } from '../core/tilesets/tile-set.js';
import { list, plural } from '../platform/locales/en/grammar.js';

type Report = { file: string } & (Rescoring | { error: string });

export function replay(files: string[], json = false, language?: Language): void {
  for (const file of files) {
    const report = reportOn(file, language);
    if ('error' in report || report.mismatches.length > 0) process.exitCode = 1;
    if (json) console.log(JSON.stringify(report));
    else if ('error' in report)
      console.error(report.error.includes(file) ? report.error : `${file}: ${report.error}`);
    else console.log(describe(file, report));
  }
}

function reportOn(file: string, language?: Language): Report {
  try {
    // This refuses a missing, huge or binary file. The parser takes the bytes, as a record may declare its encoding.
    readTextFile(file, MAX_RECORD_BYTES);
    return { file, ...rescore(parseGcg(readFileSync(file), language)) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { file, error: error.message };
  }
}

function describe(file: string, { plays, totals, mismatches }: Rescoring): string {
  const summary = `${file}: ${plural(plays, 'play')}, ending on ${list(totals.map(String))}.`;
  const slips = mismatches.map(
    ({ line, field, recorded, computed }) => `  Line ${line}: the ${field} is ${computed}, not ${recorded}.`,
  );
  return slips.length > 0 ? [summary, ...slips].join('\n') : `${summary} Every score is right.`;
}
