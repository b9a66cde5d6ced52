import type { Translation } from '../../../platform/locales/catalogue.js';
import { list, plural } from '../../../platform/locales/fr/grammar.js';
import { choiceNames } from '../../../platform/locales/fr/names.js';
import { listName } from '../../../platform/locales/list-name.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';

export const french = ({ bold, code, escape }: Markup): Translation<typeof english> => ({
  lobby: {
    opened: (host) => `${bold(host)} a ouvert une partie de Scrabble.`,
    closed: 'Cette table est fermée.',
    invitation: (mentions) =>
      mentions.length > 1
        ? `${list(mentions)}, on vous invite : appuyez sur Rejoindre.`
        : `${list(mentions)}, on t’invite : appuie sur Rejoindre.`,
    declined: (host, mentions) => `${host}, ton invitation a été déclinée par ${list(mentions)}.`,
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
    wordList: (name) => `Mots : ${escape(listName('fr', name))}`,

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
    youDeclined: 'Tu as décliné l’invitation, et l’hôte en sera informé.',
    youClosed: 'La table est fermée.',
    computerSeated: (level) => `L’ordinateur de niveau ${choiceNames[level]} a pris place.`,
    begun: 'La partie a commencé.',

    threadOffer: 'La tienne peut aussi avoir son propre fil.',
    threadName: (host, others = []) => `Scrabble avec ${list([host, ...others])}`,
  },
  buttons: {
    decline: 'Décliner',
    toGame: 'Aller à la partie',
    join: 'Rejoindre',
    leave: 'Quitter',
    start: 'Commencer',
    thread: 'Lancer dans un fil',
  },
  refusals: {
    'guest-banned': 'Une personne invitée ne peut pas jouer sur ce serveur. Ouvre une partie sans elle.',
    'tournament-hints': `Les règles avec contestation interdisent les indices. Retire ${code('indices')}, ou joue une partie amicale.`,
    'lobby-gone': `Cette table est fermée. ${code('/plateau')} montre ce qui se joue ici.`,
    'invited-bot': `Un bot ne peut pas prendre place. Invite une personne, ou utilise l’option ${code('ordinateur')}.`,
    'alone-here': `Personne ne peut te rejoindre dans ta conversation avec moi. Joue en solo ou avec l’option ${code('ordinateur')}, ou lance la partie sur un serveur ou en message privé avec quelqu’un.`,
    'no-timers-here': `Une partie en message privé ne peut pas être chronométrée : je ne parle ici que si quelqu’un utilise un bouton ou une commande, et je ne pourrais prévenir personne. Retire ${code('chrono')} et ${code('minutes')}, ou joue sur un serveur.`,
    'offer-gone': `Cette offre a déjà servi, ou a expiré. ${code('/nouvelle-partie fil:True')} lance une partie dans un nouveau fil.`,
    'minutes-without-timer': `${code('minutes')} demande un chrono, et ${code('chrono')} est désactivé. Retire l’une des deux options.`,
  },
});
