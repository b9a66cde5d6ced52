import type { Translation } from '../../../platform/locales/catalogue.js';
import { list, plural } from '../../../platform/locales/de/grammar.js';
import { listName } from '../../../platform/locales/list-name.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';

export const german = ({ bold, code, escape }: Markup): Translation<typeof english> => ({
  review: {
    waiting:
      '⏳ Das ist ein erster Blick, ohne Vorausrechnen. Die volle Analyse wartet noch und erscheint dann hier.',
    progress: (done, turns) =>
      `⏳ Das ist ein erster Blick, ohne Vorausrechnen. Die volle Analyse ist bei ${done} von ${plural(turns, 'Zug', 'Zügen')} und erscheint dann hier.`,
    failed: `⚠️ Ich konnte die Analyse nicht abschließen, das ist nur ein erster Blick. Versuch ${code('/analyse')} in ein paar Minuten noch einmal.`,
    busy: `⚠️ Zu viele Analysen warten, das ist nur ein erster Blick. Versuch ${code('/analyse')} in ein paar Minuten noch einmal.`,
    firstLook: 'Das ist ein erster Blick, ohne Vorausrechnen.',

    summary: (mistakes, turns, missedBingos) =>
      `${mistakes} Fehler in ${plural(turns, 'Zug', 'Zügen')}, ${plural(missedBingos, 'Bingo', 'Bingos')} verpasst`,
    notJudged: (turns) => `Nicht bewertete Züge, weil dem Protokoll die volle Bank fehlt: ${turns}.`,
    noMistakes: 'Kein Zug hat eindeutig viel gekostet.',
    empty: 'Niemand hat gezogen.',
    key: (wordList) =>
      `Ein Kleinbuchstabe ist ein Blanko. Die Wörter stammen aus ${escape(listName('de', wordList))}.`,
    chartKey: 'Das Diagramm zeigt die geschätzten Siegchancen, Zug für Zug.',

    turn: (turn, name) => `Zug ${turn}: ${bold(name)}`,
    play: (word, place, score) => `${bold(word)}, ${place}, für ${score}`,
    exchange: (tiles) => `${tiles} tauschen`,
    unknownExchange: 'Tausch',
    failedChallenge: 'Erfolglos angezweifelt',
    pass: 'Passen',
    made: (move) => `Gespielt: ${move}`,
    better: (move) => `Besser: ${move}`,
    perhaps: (move) => `Vielleicht besser: ${move}`,
    phonyStood: 'nicht in der Wortliste, blieb aber liegen',
    nothingBetter: '✓ Ich habe nichts Besseres gefunden.',
    close: (move) => `✓ Etwa gleichauf mit ${move}.`,
    noRack: 'Nicht bewertet: Dem Protokoll fehlt die volle Bank.',

    chanceLost: (better, made) =>
      `Nach dem gespielten Zug lag die Siegchance bei etwa ${made} %; nach dem besseren wären es ${better} % gewesen.`,
    pointsLost: (points) => `Das kostete etwa ${plural(points, 'Punkt', 'Punkte')}.`,
    exactPointsLost: (points) =>
      `Bei perfektem Spiel bis zum Ende kostete das genau ${plural(points, 'Punkt', 'Punkte')}.`,
    resultLost: {
      winToLoss: 'So wurde aus einem Sieg eine Niederlage.',
      winToDraw: 'So wurde aus einem Sieg ein Remis.',
      drawToLoss: 'So wurde aus einem Remis eine Niederlage.',
    },

    why: {
      withdrawn: 'Der Zug wurde angezweifelt und zurückgenommen, brachte also nichts.',
      challenge: 'Das angezweifelte Wort war gültig, also war der Zug verloren.',
      goesOut: 'Der bessere Zug macht aus, also gibt es keine Antwort.',
      bingo: 'Der bessere Zug ist ein Bingo: alle sieben Steine, für 50 Punkte extra.',
      score: (points) => `Der bessere Zug bringt ${plural(points, 'Punkt', 'Punkte')} mehr.`,
      leave: (better, made) => `Die Restbank ${code(better)} verspricht für später mehr als ${code(made)}.`,
      keeps: (better) => `Die Restbank ${code(better)} verspricht für später mehr als eine ganz neue Bank.`,
      sheds: (made) => `Eine ganz neue Bank verspricht für später mehr als die Restbank ${code(made)}.`,
      reply: (word, score) =>
        `Die Antwort, ${bold(word)} für ${score}, hätte nach dem besseren Zug dort nicht gepasst.`,
      later: 'Der Gewinn kommt vor allem später: Durchgespielt laufen die nächsten Züge besser.',
      odds: 'Der bessere Zug bringt im Schnitt nicht mehr Punkte, gewinnt durchgespielt aber öfter.',
    },

    page: (page, pages) => `Seite ${page} von ${pages}`,
    allTurns: 'Alle Züge',
    toSummary: 'Überblick',
    stepThrough: 'Zug für Zug ansehen',
    comparison: (made, better) =>
      `Das Brett, mit dem gespielten Zug in Gelb (${made}) und dem anderen in Grün (${better}).`,
    turnsAxis: 'ZÜGE',
    chanceChart: 'Ein Diagramm der Siegchancen nach jedem Zug.',
    chanceLine: (player, percents) => `Spieler ${player}, in Prozent: ${percents.join(', ')}.`,
    chart: (finals) =>
      `Ein Liniendiagramm der Punktestände, am Ende ${list(finals.map((score, seat) => `Spieler ${seat + 1} mit ${score}`))}.`,
    chartLine: (player, totals) => `Spieler ${player}: ${totals.join(', ')}.`,

    web: {
      title: 'Analyse',
      position: (turn, turns) => `Zug ${turn} von ${turns}`,
      previous: 'Voriger Zug',
      next: 'Nächster Zug',
      showMade: 'Gespielt',
      showBetter: 'Besser',
      tryOwn: 'Zug probieren',
      judge: 'Zug bewerten',
      judging: 'Wird durchgespielt…',
      tried: (move) => `Dein Zug: ${move}`,
    },
  },
  buttons: {
    earlierTurns: 'Frühere Züge',
    laterTurns: 'Spätere Züge',
  },
  refusals: {
    'game-or-file': `Gib ${code('partie')} oder ${code('datei')} an, nicht beides.`,
    'bad-record': ({ cause }) =>
      `Ich kann die Datei nicht als ${code('.gcg')}-Protokoll lesen. ${escape(cause)}`,
    'long-record': ({ limit }) =>
      `Das Protokoll hat mehr als ${limit} Züge, so viele analysiere ich nicht. Schick das einer einzelnen Partie.`,
    'record-bears-on-game':
      'Das könnte dir in einer deiner Partien helfen: Es enthält dein Brett, deine Steine oder ein Wort, das noch angefochten werden kann. Versuch es nach dieser Partie noch einmal.',
    'file-gone': `Ich habe die Datei nicht mehr. Schick sie noch einmal mit ${code('/analyse')}.`,
  },
});
