import { DEFAULT_MINUTES } from '../../../rules/deadlines.js';
import { ROUNDS, SECONDS } from '../../../rules/rounds.js';
import type { CommandTranslations } from '../../messages.js';
import { choiceNames, commandNames, optionNames } from './names.js';

const INVITATION = 'Jemand zum Einladen; der Platz bleibt reserviert';
const BOARD = 'Das Brett als Bild oder als Text zeigen';
const LANGUAGE = 'Die Sprache der Steine und Wörter';
const WORD_LANGUAGE = 'Sonst die der Partie hier oder des Servers';
const THREAD = 'In einem neuen Thread spielen';

const descriptions: CommandTranslations['descriptions'] = {
  board: {
    description: 'Brett, Punkte und verdeckte Steine ansehen, nur für dich',
    options: { style: 'Als Bild, als Text oder im Web mit Steinen zum Ziehen' },
  },
  challenge: { description: 'Den letzten Zug anzweifeln, nach Turnierregeln' },
  check: {
    description: 'Ein Wort nachschlagen, nur für dich',
    options: { word: 'Das Wort', language: WORD_LANGUAGE },
  },
  daily: {
    description: 'Das heutige Rätsel spielen, nur für dich',
    options: {
      word: 'Deine Antwort: ein Wort oder ein ganzer Zug wie 8H TOR',
      style: 'Als Bild oder als Text',
    },
  },
  duplicate: {
    description: 'Eine Partie für alle hier starten, mit denselben Steinen',
    options: {
      rounds: `Wie viele Runden; sonst ${ROUNDS.default}`,
      seconds: `Die Zeit pro Runde; sonst ${SECONDS.default}`,
      board: BOARD,
      language: LANGUAGE,
      thread: THREAD,
    },
  },
  endgame: { description: 'Die Partie hier abbrechen oder die anderen darum bitten' },
  exchange: {
    description: 'Steine mit dem Beutel tauschen, statt zu legen',
    options: { tiles: 'Die Steine zum Abgeben: QVV, ? für einen Blanko oder all für alle' },
  },
  forget: { description: 'Löschen, was über dich gespeichert ist' },
  games: { description: 'Deine Partien auf diesem Server, zuerst wo du dran bist' },
  help: { description: 'So wird gespielt' },
  hint: { description: 'Deine besten Züge ansehen, nur für dich' },
  history: {
    description: 'Die bisherigen Züge ansehen, nach der Partie mit .gcg-Protokoll',
    options: { game: 'Eine deiner beendeten Partien statt der Partie hier' },
  },
  leaderboard: {
    description: 'Rangliste und Rekorde dieses Servers',
    options: { of: 'Wertung, Tagesrätsel oder Duplicate', period: 'Insgesamt oder dieser Monat' },
  },
  newgame: {
    description: 'Hier eine Partie Scrabble eröffnen',
    options: {
      players: 'Plätze, deiner mitgezählt; es geht los, wenn sie besetzt sind',
      player2: INVITATION,
      player3: INVITATION,
      player4: INVITATION,
      board: BOARD,
      computer: 'Gegen den Computer spielen, auf dieser Stufe',
      hints: 'Tipps erlauben; sonst nur, wenn eine Person allein spielt',
      thread: THREAD,
      timer: 'Jeden Zug begrenzen oder allen eine Turnieruhr geben',
      minutes: `Pro Zug oder auf jeder Uhr; sonst ${DEFAULT_MINUTES}`,
      rules: 'Locker prüft jedes Wort; die anderen erlauben Bluffs und Anzweifeln',
      length: 'Eine kurze Partie hat einen kleineren Beutel und etwa halb so viele Züge',
      language: LANGUAGE,
    },
  },
  pass: { description: 'Auf deinen Zug verzichten' },
  play: {
    description: 'Ein Wort aufs Brett legen',
    options: {
      word: 'Ein Wort, um zu sehen, wo es passt, oder ein ganzer Zug: 8H TOR',
      at: 'Das Feld des ersten Buchstabens, etwa H8',
      direction: 'In welche Richtung es läuft',
      preview: 'Erst auf dem Brett ansehen, auch wenn du nicht dran bist',
    },
  },
  rack: {
    description: 'Deine Steine neben dem Brett ansehen, nur für dich',
    options: { order: 'Diese Steine zuerst, in dieser Reihenfolge' },
  },
  resign: { description: 'Die Partie verlassen; die anderen spielen weiter' },
  review: {
    description: 'Die entscheidenden Züge einer Partie ansehen, und bessere dazu',
    options: {
      game: 'Eine deiner beendeten Partien statt der letzten hier',
      file: 'Das .gcg-Protokoll einer anderswo gespielten Partie',
    },
  },
  score: {
    description: 'Die Punkte eines Wortes zählen',
    options: {
      word: 'Das Wort; [Z] oder ? ist ein Blanko',
      'double-letter': 'Steine, die doppelt zählen: Positionen (1,4) oder Buchstaben (Z)',
      'triple-letter': 'Steine, die dreifach zählen: Positionen oder Buchstaben',
      'word-bonus': 'Das ganze Wort vervielfachen',
      bingo: '50 dazu für alle sieben Steine',
      lowercase: 'Wofür ein Kleinbuchstabe steht',
      private: 'Die Antwort nur dir zeigen',
      language: WORD_LANGUAGE,
    },
  },
  settings: {
    description: 'Ansehen oder ändern, wie dieser Server spielt; braucht „Server verwalten“',
    options: {
      board: 'Das Brett neuer Partien, wenn der Host nichts wählt',
      rules: 'Die Regeln neuer Partien, wenn der Host nichts wählt',
      thread: 'Ein Thread für jede neue Partie, wenn der Host nichts wählt',
      language: 'Die Sprache öffentlicher Nachrichten, und neuer Partien, wenn der Host nichts wählt',
      'daily-channel': 'Wo das Tagesrätsel erscheint',
      'daily-hour': 'Wann das Tagesrätsel erscheint: eine Stunde in UTC, von 0 bis 23',
      'games-per-member': 'Wie viele Partien ein Mitglied gleichzeitig spielen darf; 0 für beliebig viele',
      'family-friendly': 'Anstößige Wörter ablehnen und nie öffentlich zeigen',
    },
  },
  stats: {
    description: 'Die Bilanz eines Mitglieds auf diesem Server',
    options: { player: 'Wessen; sonst deine' },
  },
  words: {
    description: 'Wörter aus Buchstaben finden, mit Verlängerungen, nur für dich',
    options: {
      letters: 'Die Buchstaben, mit ? für einen Blanko; oder 2 für Wörter mit zwei Buchstaben',
      language: 'Die Sprache der Wörter',
    },
  },
};

/** The commands in German, model-written. Registration needs them, so they load apart from the catalogue. */
export const germanCommands: CommandTranslations = { commandNames, optionNames, choiceNames, descriptions };
