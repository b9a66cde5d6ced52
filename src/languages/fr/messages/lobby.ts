import type { Markup } from '../../markup.js';
import type { Messages } from '../../messages.js';
import { choiceNames } from './names.js';
import { list, plural } from './grammar.js';

export const lobby = ({ bold, escape }: Markup): Messages['lobby'] => ({
  opened: (host) => `${bold(host)} a ouvert une partie de Scrabble.`,
  closed: 'Cette table est fermée.',
  invitation: (mentions) =>
    mentions.length > 1
      ? `${list(mentions)}, on vous invite : appuyez sur Rejoindre.`
      : `${list(mentions)}, on t’invite : appuie sur Rejoindre.`,
  startsWhenFull: 'Elle débute quand toutes les places sont prises, ou quand l’hôte appuie sur Commencer.',
  startsWithGuests: 'Elle débute quand tous les invités sont là, ou quand l’hôte appuie sur Commencer.',
  startsByHost: 'Elle débute quand l’hôte appuie sur Commencer.',

  seats: 'Places',
  hostSeat: (name) => `${escape(name)} (hôte)`,
  invitedSeat: (mention) => `${mention} (réservée)`,
  freeSeat: 'libre',

  settings: 'Réglages',
  rules: (rules) => `Règles : ${choiceNames[rules]}`,
  noTimer: 'Chrono : aucun',
  timer: {
    turn: (minutes) => `Chrono : ${plural(minutes, 'minute')} par tour`,
    clock: (minutes) => `Chrono : ${plural(minutes, 'minute')} par joueur`,
  },
  board: (style) => `Plateau : ${choiceNames[style]}`,
  short: 'Durée : courte, avec un sac réduit',
  familyFriendly: 'Tout public : les mots choquants sont refusés',
  hints: {
    on: 'Indices : oui',
    off: 'Indices : non',
    alone: 'Indices : non, sauf si une seule personne joue',
  },
  wordList: (name) => `Mots : ${escape(name)}`,

  addComputer: 'Ajouter un ordinateur',
  levels: {
    beginner: 'Des mots courants, et beaucoup d’oublis',
    casual: 'Des mots courants, comme un ami qui joue souvent',
    strong: 'Comme un joueur de club',
    expert: 'Voit tous les coups, et soigne son reliquat',
    champion: 'Prévoit plusieurs coups à l’avance',
  },

  youOpened: 'Ta table est ouverte. Tes amis peuvent appuyer sur Rejoindre.',
  youJoined: 'Tu as une place. Je te mentionnerai quand ce sera à toi.',
  youLeft: 'Tu as quitté la table.',
  youClosed: 'La table est fermée.',
  computerSeated: (level) => `L’ordinateur de niveau ${choiceNames[level]} a pris place.`,
  begun: 'La partie a commencé.',

  threadOffer: 'La tienne peut aussi avoir son propre fil.',
  threadName: (host) => `Scrabble avec ${host}`,
  inThread: (link) =>
    `Ta partie est dans ${link}.\nDiscord archive un fil après une semaine de calme. Tout message le réveille, et le jeu continue.`,
});
