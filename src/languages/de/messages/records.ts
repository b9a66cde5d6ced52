import type { Markup } from '../../markup.js';
import type { Messages } from '../../messages.js';
import { plural, tiles } from './grammar.js';

export const history = ({ bold, code }: Markup): Messages['history'] => ({
  title: bold('Die bisherigen Züge'),
  empty: 'Noch hat niemand gezogen.',
  overflow: (lines) => `Für ${plural(lines, 'Zeile', 'Zeilen')} vom Anfang ist kein Platz.`,
  fileHasAll: 'Die Datei enthält alle Züge.',
  cannotSendAll: 'Um alle Züge zu senden, brauche ich hier die Berechtigung „Dateien anhängen“.',
  record: `Die ${code('.gcg')}-Datei ist das volle Protokoll samt Bänken, für Quackle oder Macondo.`,
  cannotSendRecord: `Um das ${code('.gcg')}-Protokoll zu senden, brauche ich hier die Berechtigung „Dateien anhängen“.`,

  exchange: (count) => `${tiles(count)} getauscht`,
  out: (left) => `ausgemacht gegen ${left}`,
  left: (left) => `${left} übrig`,
  other: {
    pass: 'gepasst',
    'lost-turn': 'angezweifelt und ausgesetzt',
    withdrawal: 'nach Anzweifeln zurückgenommen',
    bonus: 'zu Unrecht angezweifelt',
    resign: 'aufgegeben',
    takeover: 'Platz übernommen',
    overtime: 'Zeit überzogen',
  },
  via: {
    hint: 'mit Tipp',
    'stand-in': 'in Abwesenheit',
    timer: 'Zeit abgelaufen',
    claim: 'drei Tage untätig',
  },
});

export const statistics = ({ bold }: Markup): Messages['statistics'] => ({
  noGames: (name) => `${bold(name)} hat auf diesem Server noch keine Partie beendet.`,
  totals: (games, wins, average) =>
    `${plural(games, 'Partie', 'Partien')}, ${plural(wins, 'Sieg', 'Siege')}${average === undefined ? '' : `, Schnitt ${average}`}`,
  bingos: (count) => plural(count, 'Bingo', 'Bingos'),
  rating: (rating, games) =>
    `Wertung: ${bold(String(rating))}, aus ${plural(games, 'gewerteten Partie', 'gewerteten Partien')}`,
  whatIsRated: 'Nur beendete Partien zwischen Menschen und ohne Tipps zählen für Wertung und Rekorde.',
  bestGame: (score) => `Beste Partie: ${score}`,
  bestWord: (word, score) => `Bestes Wort: ${word} für ${score}`,
  nobodyRated: 'Hier hat noch niemand eine Wertung.',
  recordGame: (score, name) => `Beste Partie: ${score} von ${bold(name)}`,
  recordWord: (word, score, name) => `Bestes Wort: ${word} für ${score} von ${bold(name)}`,
});

export const privacy: Messages['privacy'] = {
  askForget:
    'Alles löschen, was über dich gespeichert ist, auf allen Servern? Deine Statistiken und Wertungen verschwinden, du gibst laufende Partien auf, und dein Name wird aus gespeicherten entfernt. Das lässt sich nicht rückgängig machen.',
  forgotten:
    'Deine Daten sind hier gelöscht, überall sonst binnen einer Minute. Schon gepostete Nachrichten bleiben.',
};
