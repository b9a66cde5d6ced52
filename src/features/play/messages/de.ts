import { POINTS_A_MINUTE_OVER } from '../../../core/rules/ending.js';
import { BINGO_BONUS } from '../../../core/rules/scoring.js';
import type { Translation } from '../../../platform/locales/catalogue.js';
import { coordinate, list, plural, points, tiles } from '../../../platform/locales/de/grammar.js';
import { choiceNames, permissionName } from '../../../platform/locales/de/names.js';
import { playerName } from '../../../platform/locales/de/player-name.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';
import type { PlayDetails } from './play-details.js';

export function german({ bold, code, relativeTime }: Markup): Translation<typeof english> {
  function play({ word, score, blanks, crossWords, ...where }: PlayDetails): string {
    const withBlanks =
      blanks.length > 0 ? `, mit ${blanks.length > 1 ? 'Blankos' : 'einem Blanko'} als ${list(blanks)}` : '';
    const alsoMaking = crossWords.length > 0 ? `, dazu ${list(crossWords)}` : '';
    return `${bold(word)} auf ${coordinate(where)} für ${bold(points(score))}${withBlanks}${alsoMaking}.`;
  }

  return {
    board: {
      coordinate,
      directions: { across: choiceNames.across, down: choiceNames.down },
      yourTurn: (mention) => `${mention}, du bist dran.`,
      yourVerdict: (mention) => `${mention}, der Zug macht aus: Zweifle ihn an oder nimm ihn an.`,
      yourAnswer: (mentions) =>
        `${list(mentions)}: Zustimmen oder Ablehnen? Die Bitte verfällt mit dem nächsten Zug.`,
      thinking: (name) => `${bold(name)} denkt nach…`,
      over: 'Die letzte Partie hier ist vorbei.',
      unseen: (count, unseen) => `Steine, die du nicht siehst (${count}): ${unseen}`,

      bag: (count) => `${tiles(count)} im Beutel.`,
      bagEmpty: 'Der Beutel ist leer: Passen alle einmal, endet die Partie.',
      stalemateNear: '⚠️ Noch eine Runde ohne Punkte beendet die Partie.',

      away: 'abwesend',
      tilesLeft: (count) => `noch ${tiles(count)}`,
      clockRunning: 'Uhr läuft',
      clockLeft: (time) => `${time} auf der Uhr`,
      clockOver: (time) => `${time} überzogen`,
      resigned: 'aufgegeben',
      outOfTime: 'Zeit abgelaufen',
      wentOut: 'ausgemacht',
      leftWith: (left) => `${left} übrig`,
      overtimePenalty: (penalty) => `${penalty} für Überziehen`,

      deadline: {
        pass: (at) => `Der Zug endet ${relativeTime(at)}.`,
        resign: (at) =>
          `Der Zug endet ${relativeTime(at)}, und die dritte Zeitüberschreitung kostet die Partie.`,
        accept: (at) => `Wird er nicht angezweifelt, gilt er ${relativeTime(at)} als angenommen.`,
      },
      overtime: (from, forfeitAt) =>
        `Überziehung (−${POINTS_A_MINUTE_OVER} pro Minute) ${relativeTime(from)}; Niederlage ${relativeTime(forfeitAt)}.`,
      timerResting: 'Alle haben die Zeit überschritten, also ruht die Uhr bis zum nächsten Zug.',

      legend: [
        `' Buchstabe x2   " Buchstabe x3`,
        '- Wort x2        = Wort x3',
        'a-z Blanko       [ ] letzter Zug',
      ],

      altEmpty: 'Ein leeres Scrabble-Brett.',
      altPlays: (plays) =>
        `Scrabble-Brett, neuester Zug zuerst: ${plays.map((play) => `${play.word} auf ${coordinate(play)}`).join(', ')}.`,
      altTrying: (word, where) => `Zur Probe ${word} auf ${coordinate(where)}.`,
      altRack: (rack) => `Bank: ${rack}.`,
    },
    events: {
      playerName,
      started: (names) => `Eine neue Partie für ${list(names.map(bold))}.`,
      play,
      played: (name, details) => `${bold(name)} legt ${play(details)}`,
      youPlayed: (details) => `Du legst ${play(details)}`,
      bingo: 'Bingo!',
      exchanged: (name, count) => `${bold(name)} tauscht ${tiles(count)}.`,
      youExchanged: (count) => `Du tauschst ${tiles(count)}.`,
      passed: (name) => `${bold(name)} passt.`,
      youPassed: 'Du passt.',
      resigned: (name) => `${bold(name)} gibt auf.`,
      youResigned: 'Du gibst auf.',
      via: { hint: '(Mit einem Tipp.)', 'stand-in': '(In Abwesenheit gezogen.)' },

      challenged: (name) => `${bold(name)} zweifelt an.`,
      youChallenged: 'Du zweifelst an.',
      withdrawn: (word, name, score) =>
        `Der Zug ${bold(word)} ist ungültig: Er wird zurückgenommen, und ${bold(name)} verliert ${points(score)}.`,
      validWithBonus: (word, name, bonus) =>
        `Der Zug ${bold(word)} ist gültig, also erhält ${bold(name)} ${points(bonus)}.`,
      validAndTurnLost: (word) => `Der Zug ${bold(word)} ist gültig, also kostet das Anzweifeln den Zug.`,
      accepted: (name) => `${bold(name)} nimmt den letzten Zug an.`,
      youAccepted: 'Du nimmst den letzten Zug an.',

      away: {
        pass: (name) => `${bold(name)} gilt als abwesend und passt bis zur Rückkehr.`,
        computer: (name) => `${bold(name)} gilt als abwesend, bis zur Rückkehr übernimmt der Computer.`,
      },
      askedForTakeback: (name) =>
        `${bold(name)} möchte den letzten Zug zurücknehmen und kennt die nachgezogenen Steine schon.`,
      askedToAllow: (name, words) =>
        `${bold(name)} bittet, ${list(words.map(bold))} zuzulassen, was nicht in der Wortliste steht.`,
      agreed: (name) => `${bold(name)} hat zugestimmt.`,
      refused: (name) => `${bold(name)} hat abgelehnt.`,
      tookBack: (name) => `${bold(name)} hat den letzten Zug zurückgenommen.`,
      allowed: (words) => `In dieser Partie darf man jetzt ${list(words.map(bold))} legen.`,
      nowPractice: 'Diese Partie zählt nicht mehr für die Statistik.',

      back: (name) => `${bold(name)} ist zurück.`,
      tookSeat: (name, former) => `${bold(name)} übernimmt den Platz von ${bold(former)}.`,
      claimed: (name) => `${bold(name)} hat drei Tage nicht gezogen, und der Sieg wird beansprucht.`,
      timeShort: (name) => `⏰ Für ${bold(name)} wird die Zeit knapp.`,
      timedOut: {
        accept: (name) => `${bold(name)} hat nicht rechtzeitig angezweifelt.`,
        pass: (name) => `${bold(name)} hat die Zeit überschritten und setzt aus.`,
        resign: (name) => `${bold(name)} hat die Zeit überschritten und verliert die Partie.`,
      },

      wentOut: (name) => `${bold(name)} hat ausgemacht, und die Partie ist vorbei.`,
      ended: {
        stalemate: 'Niemand punktet mehr, also ist die Partie vorbei.',
        resignation: 'Die Partie ist vorbei.',
        abandoned: 'Die Partie wurde abgebrochen.',
      },
      finished: (name, score) => `${bold(name)} erreicht ${points(score)}.`,
      drew: (names, score) =>
        `${list(names.map(bold))} spielen remis mit je ${plural(score, 'Punkt', 'Punkten')}.`,
      wonByResignation: (name) => `${bold(name)} gewinnt.`,
      won: (name, score) => `${bold(name)} gewinnt mit ${plural(score, 'Punkt', 'Punkten')}!`,
      voided:
        'Sie endete, bevor alle dreimal Steine gelegt hatten, und zählt daher nicht für Statistik und Wertung.',
      awayAtEnd: (name) => `${bold(name)} ist noch abwesend, was als Aufgabe gewertet wird.`,
      leftSeat: (name) => `${bold(name)} hat den Platz verloren, was als Aufgabe gewertet wird.`,
      wonOnTieBreak: (name, score) =>
        `${bold(name)} gewinnt mit ${plural(score, 'Punkt', 'Punkten')}, dank der Führung vor dem Abrechnen der Bänke!`,
    },
    turn: {
      blankTip: `Das ${bold('?')} ist ein Blanko, für jeden Buchstaben. Gib einfach dein Wort ein oder markiere ihn: ${code('[T]OR')}.`,
      savedButNotPosted: (permissions) =>
        `⚠️ Das ist gespeichert, aber ohne ${list(permissions.map(permissionName).map(bold))} kann ich das Brett hier nicht posten.`,

      formTitle: 'Ein Wort legen',
      formHelp: 'Gib das ganze Wort ein, samt Buchstaben auf dem Brett. Du siehst dann, wo es passt.',
      formPlaceholder: 'TOR oder 8H TOR',
      formPlaceholderTransposed: 'TOR oder H8 TOR',

      points,
      playThis: 'So legen?',
      fitsInPlaces: (count) => `Es passt an ${plural(count, 'Stelle', 'Stellen')}. Hier legen?`,
      stillFits: 'Die Partie ist weitergegangen, und das passt noch. Legen?',
      onlyFits: (direction) => `Das passt nur ${choiceNames[direction]}. So legen?`,
      needsBlank: 'Dafür braucht es einen Blanko. So legen?',
      whichWay: 'Das passt in beide Richtungen. Welche meinst du?',
      confirmLater: (name) => `${bold(name)} ist am Zug, also kannst du das erst später bestätigen.`,
      otherPlaces: 'Andere Stelle probieren',
      place: (where, score) => `${coordinate(where)}: ${points(score)}`,

      askExchange: 'Wähle die Steine zum Tauschen. Das kostet deinen Zug.',
      tilesToExchange: 'Steine zum Tauschen',
      blankTile: '? (Blanko)',
      askPass: 'Passen und in diesem Zug nicht punkten?',
      askAccept: 'Den letzten Zug annehmen und die Partie beenden?',
      askResign: 'Diese Partie aufgeben? Du kannst sie dann weder gewinnen noch wieder einsteigen.',
      resigned: 'Du hast aufgegeben.',

      hint: (score, kept) =>
        kept ? `${bold(points(score))}, behält ${kept}` : `${bold(points(score))}, behält nichts`,
      hintKey:
        'Die besten zuerst, Restbank eingerechnet. Der erste liegt auf dem Brett; drück einen, um ihn zu legen.',
      hintBetterExchange: (swapped) => `Noch besser: Tausche ${swapped}.`,
      hintExchange: (swapped) => `Ich finde mit diesen Steinen keinen Zug. Ich würde ${swapped} tauschen.`,
      hintPass: 'Ich finde mit diesen Steinen keinen Zug. Ich würde passen.',
    },
    words: {
      bingo: `Bingo: +${BINGO_BONUS}`,
      inflectionOf: (headword) => `von ${headword}`,
      modelWritten: '(von einem Modell verfasst)',
    },
    buttons: {
      accept: 'Annehmen',
      across: 'Waagerecht',
      agree: 'Zustimmen',
      takeBack: 'Zurücknehmen',
      resign: 'Aufgeben',
      askToAllow: 'Um Zulassung bitten',
      back: 'Bin zurück',
      challenge: 'Anzweifeln',
      down: 'Senkrecht',
      exchange: 'Tauschen',
      hint: 'Tipp',
      nudge: 'Anstupsen',
      pass: 'Passen',
      play: 'Legen',
      rack: 'Bank',
      refuse: 'Ablehnen',
      rematch: 'Revanche',
      shuffle: 'Mischen',
      takeSeat: 'Platz übernehmen',
      takeSeatOf: (name) => `Platz übernehmen (${name})`,
      tryAgain: 'Noch einmal',
    },
    refusals: {
      'too-many-games': ({ limit }) =>
        `Auf diesem Server darf jedes Mitglied ${plural(limit, 'Partie', 'Partien')} gleichzeitig spielen. Beende oder verlasse erst eine; ${code('/partien')} zeigt deine.`,
      offensive:
        'Dieser Server ist familienfreundlich, und das ergibt ein anstößiges Wort. Versuch ein anderes Wort oder einen anderen Platz.',
      'no-hints': `In dieser Partie gibt es keine Tipps. Eine lockere Partie mit ${code('/neue-partie tipps:True')} hat welche.`,
      'no-lookups':
        'Während einer Partie mit Anzweifeln wird nichts nachgeschlagen. Frag danach noch einmal.',
      'not-in-events':
        'Bei einer Veranstaltung spielen alle ihre Partie selbst: Der Computer springt nicht ein, und kein Platz wird frei.',
      'seat-taken': `Jemand hat deinen Platz übernommen, während du weg warst. Mit ${code('/brett')} kannst du zuschauen.`,
      'no-game': `Hier läuft keine Partie. Starte eine mit ${code('/neue-partie')}.`,
      'not-started': `Die Partie hat noch nicht begonnen. ${code('/brett')} zeigt die Lobby, wo alle beitreten können und der Host Starten drücken kann.`,
      'game-running': `Hier läuft schon eine Partie. ${code('/brett')} zeigt sie, und wer mitspielt, kann sie mit ${code('/beenden')} abbrechen. Oder nimm einen anderen Kanal.`,
      'lobby-open': `Hier ist schon eine Lobby offen. ${code('/brett')} zeigt sie: Drück Beitreten oder bitte den Host, sie mit ${code('/beenden')} zu schließen.`,
      'no-word-finder': 'Während einer Partie ohne Tipps ist die Wortsuche aus. Frag danach noch einmal.',
      'open-rack':
        'Diese Buchstaben ähneln zu sehr der Bank eines laufenden Tagesrätsels oder einer Duplicate-Runde. Frag danach noch einmal.',
    },
  };
}
