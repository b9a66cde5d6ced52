import type { Markup } from '../../markup.js';
import type { Messages } from '../../messages.js';
import { coordinate, days, list, plural, points } from './grammar.js';

export const daily = ({ bold, code, relativeTime }: Markup): Messages['daily'] => ({
  title: (date) => bold(`Tagesrätsel, ${date}`),
  task: 'Finde den Zug mit den meisten Punkten.',
  howTo: `Drück Legen oder gib dein Wort bei ${code('/daily')} ein. Ein Wort ohne Feld kommt an seine beste Stelle.`,
  tried: (play, percent) => `${play} Das sind ${bold(`${percent} %`)} des besten Zugs.`,
  triesLeft: (count) => `Du hast noch ${plural(count, 'Versuch', 'Versuche')}, und der beste zählt.`,
  found: '🏆 Du hast den besten Zug gefunden!',
  noTriesLeft: 'Das war dein letzter Versuch.',
  next: (at) => `Die Lösung kommt mit dem nächsten Rätsel, ${relativeTime(at)}.`,
  streak: (count) => `Deine Serie: ${days(count)}.`,
  serverStreak: (count) => `Die Serie des Servers: ${days(count)}.`,
  yesterday: (play) => `Der beste Zug von gestern: ${play}`,
  answered: (count) =>
    count === 0
      ? 'Niemand hat geantwortet.'
      : `${plural(count, 'Mitglied hat', 'Mitglieder haben')} geantwortet.`,
  percent: (percent) => `${percent} %`,
  shared: (name, date) => `${bold(name)} hat das Tagesrätsel vom ${date} gespielt.`,
  howToShare: `Zum Teilen nutze ${code('/daily')} in Discord.`,
  sharedStreak: (count) => `Serie: ${days(count)}. ${code('/daily')} zeigt das Rätsel.`,
});

export const duplicate = ({ bold, code, relativeTime }: Markup): Messages['duplicate'] => ({
  started: (rounds) =>
    `Die Duplicate-Partie über ${plural(rounds, 'Runde', 'Runden')} hat begonnen. ${code('/endgame')} stoppt sie.`,
  threadName: (name) => `Duplicate mit ${name}`,
  round: (round, rounds) => bold(`Duplicate, Runde ${round} von ${rounds}`),
  deadline: (at) => `Die Runde endet ${relativeTime(at)}.`,
  howTo: `Alle können verdeckt antworten: Drück Legen oder nutze ${code('/play')}. Der beste Zug kommt aufs Brett.`,
  earlier: 'Hier begann eine Duplicate-Partie.',

  sealed: (play) => `Deine Antwort: ${play}`,
  mayChange: 'Niemand sieht sie, und du kannst sie bis zum Ende der Runde ändern.',
  scoresLess: (score) => `⚠️ Sie ersetzt eine Antwort, die mehr brachte: ${points(score)}.`,

  result: (round, play) => `Runde ${round}: ${play}`,
  foundBy: (name, answered) => `Gefunden von ${bold(name)}, bei ${plural(answered, 'Antwort', 'Antworten')}.`,
  tiedBy: (names, others, answered) =>
    `Diese Punktzahl wurde erreicht von ${list([...names.map(bold), ...(others > 0 ? [`${others} weiteren`] : [])])}, bei ${plural(answered, 'Antwort', 'Antworten')}.`,
  byComputer: 'Niemand hat geantwortet, also hat der Computer gelegt.',
  wasBest: 'Mehr war nicht drin.',
  best: (play) => `Der bestmögliche Zug: ${play}`,
  possible: (players, total) =>
    `${plural(players, 'Person', 'Personen')}. Die besten Züge ergeben zusammen ${total}.`,

  over: bold('Die Duplicate-Partie ist vorbei'),
  ending: {
    rounds: 'Das war die letzte Runde.',
    unanswered: 'Zwei Runden lang hat niemand geantwortet.',
    tiles: 'Die Steine sind aufgebraucht.',
    words: 'Ich kann ihre Wortliste nicht mehr lesen.',
    stopped: 'Sie wurde gestoppt, also zählt die offene Runde nicht.',
  },
  youStopped: 'Du hast die Duplicate-Partie gestoppt.',
});

export const round = ({ bold, code }: Markup): Messages['round'] => ({
  rack: (rack, values) => `Bank: ${code(rack)} (Werte ${values.join(' ')})`,
  formHelp:
    'Gib das ganze Wort ein, samt Buchstaben auf dem Brett. Ohne Feld kommt es an seine beste Stelle.',
  altBoard: (words) => `Scrabble-Brett mit ${list(words)}.`,
  altWord: (word, start, direction) => `${word} auf ${coordinate({ start, direction })}`,
  standings: bold('Stand'),
  howToPlace: 'Zieh oder tippe Steine aufs Brett und drück Legen.',
  noneRunning: {
    title: 'Hier läuft keine Duplicate-Partie',
    advice: 'Starte in Discord eine mit /duplicate.',
  },
});

export const seasons = ({ bold, code }: Markup): Messages['seasons'] => ({
  titles: {
    ratings: { 'all-time': bold('Rangliste'), month: bold('Rangliste des Monats') },
    daily: { 'all-time': bold('Tagesrätsel'), month: bold('Tagesrätsel, dieser Monat') },
    duplicate: { 'all-time': bold('Duplicate'), month: bold('Duplicate, dieser Monat') },
  },
  nobody: {
    daily: `Noch steht niemand auf dieser Liste. ${code('/daily')} zeigt das heutige Rätsel.`,
    duplicate: `Noch steht niemand auf dieser Liste. ${code('/duplicate')} startet eine Partie.`,
  },
  totals: {
    daily: (total, played, found) =>
      `${points(total)} (${days(played)}, ${plural(found, 'bester Zug', 'beste Züge')})`,
    duplicate: (total, games, wins) =>
      `${points(total)} (${plural(games, 'Partie', 'Partien')}, ${plural(wins, 'Sieg', 'Siege')})`,
  },
  allTime: { daily: (totals) => `Tagesrätsel: ${totals}`, duplicate: (totals) => `Duplicate: ${totals}` },
  thisMonth: (totals) => `Dieser Monat: ${totals}`,
  thisMonthRated: (totals, rating) => `Dieser Monat: ${totals}, Wertung ${rating}`,
  streak: (count, longest) => `Serie: ${days(count)}, die längste ${longest}`,
});
