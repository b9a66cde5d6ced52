import { cuss } from 'cuss';

const wordsIn = (text: string): string[] => text.trim().split(/\s+/);

/** cuss rates a word 2 when it is likely to offend in any context. */
export const SUREST = 2;

/** Model-written: everyday words that cuss rates so for a sense that few would think of. */
const EVERYDAY = wordsIn(`
  BEANBAG BEANBAGS BONG BUNG CHUG CHUGS CHUNKY COCKY CUMQUAT DIPSTICK FLANGE GABLES GEEZER HO HOES JIG JIGGER
  JIGGERS JIGS KIMCHIS KUMQUAT LOOSER LOSER NIP NUDGER PANSIES PANSY POLLOCK POLLOCKS RIGGER SOOTY SPIT SPITTER
  SQUINTY STRINGER SUCKER TANG TINKER TINKERS TRIPLEX TUCKAHOE WELFARE WHACKER WHIZ WHOP YANK YANKS`);

export const RATED_OFFENSIVE: ReadonlySet<string> = new Set(
  Object.keys(cuss)
    .filter((word) => cuss[word] === SUREST)
    .map((word) => word.toUpperCase())
    .filter((word) => !EVERYDAY.includes(word)),
);

/** Model-written: slurs and obscenities that cuss lacks, or rates lower for having a harmless sense too. */
const ALSO_OFFENSIVE = wordsIn(`
  ABO BASTARD BITCH BOOB CHINKIE CLIT COCK DARKIE DICK DIKEY DIKIER DIKIEST DILDO DYKE DYKEY DYKIER DYKIEST
  FAG FAGGOTRY FAGGOTY FAGGY GIPSY GOY GOYIM GOYISH GRINGA JEW JEWIE JISSOM KAK KRAUT LES LEZZA LEZZIE LEZZY
  MONG MONGOL MONGOLOID MULATTA MUNTU NANCE NAZI NIGGA OCTOROON OFAY PAKI PAPIST POOFTAH POOFY POOVE POOVY
  POPISH PORN PORNO POUFTER PUSSY QUADROON RAPE RAPIST RETARDATE SCHVARTZE SEXTED SEXTING SHEENY SHEGETZ
  SHEMALE SHICKSA SHIKSE SHIKSEH SHKOTZIM SHVARTZE SPASTIC SPAZ SPAZZ SQUAW TIT TURD WAZ WAZZ`);

/** These offend inside any word. */
const ROOTS = /FUCK|CUNT|WHORE|^NIGGER|^SLUT|^WANK|(?<!^MI)SHIT(?!AKE)/;

/** These only look like inflections of offensive words. */
const INNOCENT = ['CUNNING', 'DINKED', 'JIGGED', 'JIGGING', 'LESSES', 'PUDDING', 'TESTED', 'TESTING'];

const offensive = new Set(
  [...RATED_OFFENSIVE, ...ALSO_OFFENSIVE].flatMap((word) => [word, ...inflections(word)]),
);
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
