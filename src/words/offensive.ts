import { cuss } from 'cuss';

/** cuss rates a word 2 when it is likely to offend in any context. */
const SUREST = 2;

/** Model-written: slurs and obscenities that cuss lacks, or rates lower for having a harmless sense too. */
const ALSO_OFFENSIVE = `
  ABO BASTARD BITCH BOOB CLIT COCK DARKIE DICK DIKEY DILDO DYKE DYKEY FAG FAGGOTRY FAGGOTY FAGGY GIPSY GOY
  GOYIM GOYISH JEW JISSOM KRAUT LES LEZZA LEZZIE LEZZY MONG MONGOLOID NANCE NAZI NIGGA PAKI POOFY POOVE PORN
  PORNO POUFTER PUSSY RAPE RAPIST SHEENY SHEGETZ SHICKSA SHIKSE SHKOTZIM SHVARTZE SPASTIC SPAZ SPAZZ SQUAW TIT
  TURD`;

/** These offend inside any word. */
const ROOTS = /FUCK|CUNT|WHORE|^NIGGER|^WANK|(?<!^MI)SHIT(?!AKE)/;

/** These only look like inflections of offensive words. */
const INNOCENT = ['PUDDING', 'HOED', 'HOING', 'LESSES', 'DINKED', 'TESTED', 'TESTING', 'BUNGED'];

const listed = [
  ...Object.keys(cuss).filter((word) => cuss[word] === SUREST),
  ...ALSO_OFFENSIVE.trim().split(/\s+/),
].map((word) => word.toUpperCase());

const offensive = new Set(listed.flatMap((word) => [word, ...inflections(word)]));
for (const word of INNOCENT) offensive.delete(word);

/** Changes whenever `isOffensive` does. */
export const OFFENSIVE_FINGERPRINT = [ROOTS.source, ...offensive].join();

/** `word` is in upper case. */
export const isOffensive = (word: string): boolean => offensive.has(word) || ROOTS.test(word);

function inflections(word: string): string[] {
  if (/[^AEIOU]Y$/.test(word)) {
    return ['IES', 'IED', 'IER', 'IEST', 'YING', 'YS'].map((ending) => word.slice(0, -1) + ending);
  }
  const doubles = /^[^AEIOU]*[AEIOU][^AEIOUWXY]$/.test(word);
  const stem = doubles ? word + word.slice(-1) : word.replace(/E$/, '');
  const plurals = /([SXZ]|[CS]H)$/.test(word) ? [`${word}ES`, `${stem}ES`] : [`${word}S`];
  return [...plurals, ...(word.endsWith('O') ? [`${word}ES`] : []), `${stem}ED`, `${stem}ING`];
}
