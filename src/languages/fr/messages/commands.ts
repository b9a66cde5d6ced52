import { DEFAULT_MINUTES } from '../../../rules/deadlines.js';
import { ROUNDS, SECONDS } from '../../../rules/rounds.js';
import type { CommandTranslations } from '../../messages.js';
import { choiceNames, commandNames, optionNames } from './names.js';

const INVITATION = 'Quelqu’un à inviter ; sa place l’attend';
const BOARD = 'Montrer le plateau en image ou en texte';
const LANGUAGE = 'La langue des lettres et des mots';
const WORD_LANGUAGE = 'Par défaut, celle de la partie d’ici ou du serveur';
const THREAD = 'Jouer dans un nouveau fil';

const descriptions: CommandTranslations['descriptions'] = {
  board: {
    description: 'Voir le plateau, les scores et les lettres restantes, en privé',
    options: { style: 'En image, en texte, ou sur le web avec des lettres à glisser' },
  },
  challenge: { description: 'Contester le dernier coup, en règles de tournoi' },
  check: { description: 'Vérifier un mot, en privé', options: { word: 'Le mot', language: WORD_LANGUAGE } },
  daily: {
    description: 'Jouer le défi du jour, en privé',
    options: { word: 'Ta réponse : un mot, ou un coup entier comme 8H MOT', style: 'En image ou en texte' },
  },
  duplicate: {
    description: 'Lancer une partie pour tous, avec le même tirage',
    options: {
      rounds: `Le nombre de tirages ; ${ROUNDS.default} par défaut`,
      seconds: `Le temps par coup ; ${SECONDS.default} par défaut`,
      board: BOARD,
      language: LANGUAGE,
      thread: THREAD,
    },
  },
  endgame: { description: 'Arrêter la partie, ou le proposer aux autres' },
  exchange: {
    description: 'Échanger des lettres avec le sac, au lieu de jouer',
    options: { tiles: 'Les lettres à rendre : QVV, ? pour un joker, ou all pour toutes' },
  },
  forget: { description: 'Supprimer ce qui est conservé sur toi' },
  games: { description: 'Lister tes parties sur ce serveur, d’abord celles où c’est à toi' },
  help: { description: 'Comment jouer' },
  hint: { description: 'Voir tes meilleurs coups, en privé' },
  history: {
    description: 'Voir les coups joués, et obtenir le relevé .gcg en fin de partie',
    options: { game: 'Une de tes parties finies, plutôt que celle d’ici' },
  },
  leaderboard: {
    description: 'Le classement et les records de ce serveur',
    options: { of: 'Les cotes, le défi du jour ou le duplicate', period: 'Depuis toujours, ou ce mois-ci' },
  },
  newgame: {
    description: 'Ouvrir une partie de Scrabble ici',
    options: {
      players: 'Les places, la tienne comprise ; la partie débute quand elles sont prises',
      player2: INVITATION,
      player3: INVITATION,
      player4: INVITATION,
      board: BOARD,
      computer: 'Jouer contre l’ordinateur, à ce niveau',
      hints: 'Autoriser les indices ; par défaut, seulement en solo',
      thread: THREAD,
      timer: 'Limiter chaque tour, ou donner à chacun une pendule de tournoi',
      minutes: `Par tour, ou sur chaque pendule ; ${DEFAULT_MINUTES} par défaut`,
      rules: 'Amical vérifie chaque mot ; les autres permettent le bluff et la contestation',
      length: 'Une partie courte a un sac réduit, et dure environ moitié moins',
      language: LANGUAGE,
    },
  },
  pass: { description: 'Passer ton tour' },
  play: {
    description: 'Poser un mot sur le plateau',
    options: {
      word: 'Tape un mot pour voir où il se place, ou un coup entier : 8H MOT',
      at: 'La case de sa première lettre, comme H8',
      direction: 'Dans quel sens il va',
      preview: 'Le voir d’abord sur le plateau, même hors de ton tour',
    },
  },
  rack: {
    description: 'Voir tes lettres avec le plateau, en privé',
    options: { order: 'Mettre ces lettres en tête, dans cet ordre' },
  },
  resign: { description: 'Quitter la partie ; les autres continuent' },
  review: {
    description: 'Voir les tours qui ont décidé d’une partie, et de meilleurs coups',
    options: {
      game: 'Une de tes parties finies, plutôt que la dernière d’ici',
      file: 'Le relevé .gcg d’une partie jouée ailleurs',
    },
  },
  score: {
    description: 'Compter les points d’un mot',
    options: {
      word: 'Le mot ; [Z] ou ? est un joker',
      'double-letter': 'Lettres qui comptent double : positions (1,4) ou lettres (Z)',
      'triple-letter': 'Lettres qui comptent triple : positions ou lettres',
      'word-bonus': 'Multiplier le mot entier',
      bingo: 'Ajouter 50 pour les sept lettres posées',
      lowercase: 'Ce qu’est une minuscule',
      private: 'Ne montrer la réponse qu’à toi',
      language: WORD_LANGUAGE,
    },
  },
  settings: {
    description: 'Voir ou changer les réglages du serveur ; demande Gérer le serveur',
    options: {
      board: 'Le plateau d’une nouvelle partie, sauf choix de l’hôte',
      rules: 'Les règles d’une nouvelle partie, sauf choix de l’hôte',
      thread: 'Un fil pour chaque nouvelle partie, sauf choix de l’hôte',
      language: 'La langue des messages publics, et d’une nouvelle partie sauf choix de l’hôte',
      'daily-channel': 'Où publier le défi du jour',
      'daily-hour': 'Quand publier le défi du jour : une heure UTC, de 0 à 23',
      'games-per-member': 'Combien de parties un membre peut jouer à la fois ; 0 pour aucune limite',
      'family-friendly': 'Refuser les mots choquants, et ne jamais en montrer en public',
    },
  },
  stats: {
    description: 'Le palmarès d’un membre sur ce serveur',
    options: { player: 'De qui ; le tien par défaut' },
  },
  words: {
    description: 'Trouver les mots d’un tirage, avec leurs rajouts, en privé',
    options: {
      letters: 'Les lettres, avec ? pour un joker ; ou 2 pour les mots de deux lettres',
      language: 'La langue des mots',
    },
  },
};

/** The commands in French, model-written. Registration needs them, so they load apart from the catalogue. */
export const frenchCommands: CommandTranslations = { commandNames, optionNames, choiceNames, descriptions };
