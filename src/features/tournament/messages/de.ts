import type { Translation } from '../../../platform/locales/catalogue.js';
import { plural } from '../../../platform/locales/de/grammar.js';
import { languageName } from '../../../platform/locales/locale.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';

const time = (minutes: number): string =>
  minutes % 60 === 0 ? plural(minutes / 60, 'Stunde', 'Stunden') : plural(minutes, 'Minute', 'Minuten');

export const german = ({ bold, code, escape, relativeTime }: Markup): Translation<typeof english> => ({
  tournament: {
    formats: { swiss: 'Schweizer System', 'round-robin': 'Jeder gegen jeden', league: 'Liga' },
    rounds: (count) => plural(count, 'Runde', 'Runden'),
    timers: {
      turn: (minutes) => `${time(minutes)} pro Zug`,
      clock: (minutes) => `${time(minutes)} auf jeder Uhr`,
    },
    noTimer: 'ohne Zeitlimit',
    rules: {
      casual: 'lockere Regeln',
      double: 'Anzweifeln mit Aussetzen',
      'five-point': 'Anzweifeln mit fünf Punkten',
    },
    shortGames: 'kurze Partien',
    words: (language, list) => `${languageName('de', language)} · ${escape(list)}`,
    players: (count) => (count === 0 ? 'Keine Spieler.' : `${count} Spieler:`),
    howToEnter: `Drücke Anmelden, um mitzuspielen. Die Turnierleitung beginnt mit ${code('/tournament start')}.`,
    hasBegun: `Es hat begonnen. Verfolge es mit ${code('/tournament pairings')} und ${code('/tournament standings')}.`,
    isOver: 'Es ist vorbei.',
    enter: 'Anmelden',
    withdraw: 'Abmelden',
    previous: 'Zurück',
    next: 'Weiter',
    allStandings: 'Tabelle',
    page: (page, pages) => `Seite ${page} von ${pages}`,

    round: (round) => `Runde ${round}`,
    versus: 'gegen',
    pairings: (name, round, rounds) => `${bold(name)}: Runde ${round} von ${rounds}`,
    allGames: (name) => `${bold(name)}: alle Partien`,
    bye: (name) => `${name} hat ein Freilos: ein Sieg ohne Partie`,
    playing: 'läuft',
    results: {
      resigned: 'aufgegeben',
      entered: 'von Hand eingetragen',
      forfeit: 'kampflos',
      void: 'zählt nicht',
    },
    greeting: (name, round, first, second) =>
      `${bold(name)}, Runde ${round}: ${first} spielt gegen ${second} und beginnt.`,
    showUp: (minutes) =>
      `Mach deinen ersten Zug innerhalb von ${minutes} Minuten, sonst verlierst du kampflos.`,
    stopped: (result) => `Diese Partie wurde gestoppt und wird nicht gewertet. Im Turnier gilt: ${result}`,

    standings: (name) => `${bold(name)}: Tabelle`,
    legend: 'Siege–Niederlagen · Differenz (eigene Punkte minus die der Gegner)',
    withdrawn: 'abgemeldet',
    nextRound: (round, at) => `Runde ${round} beginnt ${relativeTime(at)}.`,
    over: (name) => `${bold(name)} ist vorbei.`,
    cancelled: (name) => `${bold(name)} wurde abgesagt.`,
    highGame: (name, score) => `Höchste Partie: ${score}, von ${bold(name)}`,
    highWord: (name, word, score) => `Höchstes Wort: ${bold(word)} für ${score}, von ${bold(name)}`,
    howToExport: `${code('/tournament export')} liefert Ergebnisse und Partien, bis zum nächsten Turnier hier.`,

    joined: (name) => `${bold(name)} spielt ab der nächsten Runde mit.`,
    left: (name) => `${bold(name)} hat das Turnier verlassen.`,
    abandoned: (round, first, second) =>
      `Die Partie zwischen ${bold(first)} und ${bold(second)} in Runde ${round} wurde abgebrochen und zählt für niemanden. Die Turnierleitung kann mit ${code('/tournament result')} ein Ergebnis eintragen.`,
    voided: (round, first, second) =>
      `Ein Moderator hat die Partie der Runde ${round} zwischen ${bold(first)} und ${bold(second)} annulliert, sie zählt also für niemanden. Die Turnierleitung kann mit ${code('/tournament result')} ein Ergebnis eintragen.`,
    restarted: (round, first, second) =>
      `Die Partie zwischen ${bold(first)} und ${bold(second)} in Runde ${round} hat ihren Thread verloren und beginnt in einem neuen von vorn.`,
    resultBy: (name, round, result) =>
      `${bold(name)} hat in Runde ${round} ein Ergebnis eingetragen: ${result}`,
    resultWas: (result) => `Vorher: ${result}`,
    noThreads: `Discord lässt mich hier keinen Thread öffnen, deshalb warten Partien. Gib mir ${bold('Öffentliche Threads erstellen')} oder schließe alte Threads. Ich versuche es weiter.`,
  },
  organising: {
    created: `Die Anmeldung ist offen. Wenn alle dabei sind, nutze ${code('/turnier starten')}.`,
    youEntered: 'Du bist angemeldet. Zu Beginn jeder deiner Partien wirst du in einem Thread erwähnt.',
    youEnteredLate: 'Du spielst ab der nächsten Runde mit. Verpasste Runden zählen als Niederlagen.',
    askWithdraw: 'Das Turnier verlassen? Deine Ergebnisse bleiben, und offene Partien verlierst du kampflos.',
    youWithdrew: 'Du bist abgemeldet.',
    added: (name) => `${bold(name)} ist angemeldet.`,
    removed: (name) => `${bold(name)} ist abgemeldet.`,
    roundPaired: (round) => `Runde ${round} ist gepaart, und ihre Threads werden geöffnet.`,
    leaguePaired: 'Die Liga ist gepaart, und ihre Threads werden geöffnet.',
    resultEntered: 'Das Ergebnis ist eingetragen.',
    ended: 'Du hast das Turnier beendet.',
    exporting: 'Ich sammle die Partien…',
    exported: `${code('a.t')} ist für tsh, ${code('games.csv')} für eine Tabellenkalkulation. Sobald eine Partie zu Ende ist, enthält ${code('games.zip')} die GCG-Dateien.`,
  },
  refusals: {
    'not-organiser': `Dafür braucht es die Berechtigung ${bold('Events verwalten')} oder ${bold('Server verwalten')}. Frag jemanden, der sie hat.`,
    'no-event': `Dieser Kanal hat kein Turnier. Die Turnierleitung eröffnet eines mit ${code('/turnier erstellen')}.`,
    'event-open': ({ name }) =>
      `In diesem Kanal läuft schon ${bold(name)}. Nimm einen anderen Kanal oder nutze ${code('/turnier beenden')}.`,
    'event-closing': 'Ich poste noch das Ende des letzten Turniers. Versuch es gleich noch einmal.',
    'event-over': 'Dieses Turnier ist vorbei.',
    'event-not-begun': `Noch ist keine Runde gepaart. Die Turnierleitung beginnt mit ${code('/turnier starten')}.`,
    'event-needs-channel':
      'Jede Partie bekommt ihren Thread. Nutze den Befehl deshalb in einem Textkanal, nicht in einem Thread.',
    'event-needs-timer': `Eine Runde wartet auf ihre letzte Partie, deshalb braucht jede ein Zeitlimit. Lass ${code('zeitlimit')} weg oder wähle das Format Liga.`,
    'event-minutes-unused': `${code('minuten')} braucht ein Zeitlimit, und ${code('zeitlimit')} ist aus. Lass eines von beiden weg.`,
    'event-full': ({ limit }) => `Dieses Turnier ist mit ${limit} Spielern voll.`,
    'entries-closed':
      'Die Anmeldung ist geschlossen. Nur das Schweizer System nimmt Nachzügler auf, und nicht in der letzten Runde.',
    'already-entered': ({ name }) => `${bold(name)} ist schon angemeldet.`,
    'not-entered': ({ name }) => `${bold(name)} spielt in diesem Turnier nicht mit.`,
    'entrant-banned': ({ name }) =>
      `Die Moderation hat ${bold(name)} von den Partien dieses Servers ausgeschlossen.`,
    'entrant-is-bot': 'Ein Bot kann nicht mitspielen. Wähle eine Person.',
    'too-few-entrants': `Ein Turnier braucht zwei Spieler. Sie drücken Anmelden, oder du nutzt ${code('/turnier anmelden')}.`,
    'league-too-big': ({ games, limit }) =>
      `Diese Liga hat ${games} Partien zugleich, und Discord erlaubt ${limit} offene Threads. Verteile die Spieler auf kleinere Ligen oder erstelle sie mit weniger Runden.`,
    'games-unfinished': ({ count }) =>
      `Ich warte auf das Ergebnis von ${plural(count, 'Partie', 'Partien')}. Sieh unter ${code('/turnier paarungen')} nach oder trag eines mit ${code('/turnier ergebnis')} ein.`,
    'round-not-paired': ({ last }) => `Diese Runde ist nicht gepaart. Die letzte ist Runde ${last}.`,
    'which-round': `Eine Liga spielt alle Runden zugleich, gib also die ${code('runde')} an. ${code('/turnier paarungen')} zeigt sie.`,
    'no-opponent': ({ name, round }) =>
      `${bold(name)} hat in Runde ${round} keinen Gegner. Prüfe den Spieler und die ${code('runde')}.`,
    'export-needs-files': `Ich brauche hier die Berechtigung ${bold('Dateien anhängen')}, um sie zu senden. Bitte die Moderation darum.`,
  },
});
