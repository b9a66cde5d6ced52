import type { Translation } from '../../../platform/locales/catalogue.js';
import { plural } from '../../../platform/locales/fr/grammar.js';
import { languageName } from '../../../platform/locales/locale.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';

const time = (minutes: number): string =>
  minutes % 60 === 0 ? plural(minutes / 60, 'heure') : plural(minutes, 'minute');

export const french = ({ bold, code, escape, relativeTime }: Markup): Translation<typeof english> => ({
  tournament: {
    formats: { swiss: 'Système suisse', 'round-robin': 'Toutes rondes', league: 'Ligue' },
    rounds: (count) => plural(count, 'ronde'),
    timers: {
      turn: (minutes) => `${time(minutes)} par tour`,
      clock: (minutes) => `${time(minutes)} par pendule`,
    },
    noTimer: 'sans chrono',
    rules: {
      casual: 'règles amicales',
      double: 'double contestation',
      'five-point': 'contestation à cinq points',
    },
    shortGames: 'parties courtes',
    words: (language, list) => `${languageName('fr', language)} · ${escape(list)}`,
    players: (count) => (count === 0 ? 'Aucun joueur.' : `${plural(count, 'joueur')} :`),
    howToEnter: `Appuie sur S’inscrire pour jouer. Un organisateur le lance avec ${code('/tournament start')}.`,
    hasBegun: `Il a commencé. Suis-le avec ${code('/tournament pairings')} et ${code('/tournament standings')}.`,
    isOver: 'Il est fini.',
    enter: 'S’inscrire',
    withdraw: 'Se retirer',
    previous: 'Précédent',
    next: 'Suivant',
    allStandings: 'Classement',
    page: (page, pages) => `Page ${page} sur ${pages}`,

    round: (round) => `Ronde ${round}`,
    versus: 'contre',
    pairings: (name, round, rounds) => `${bold(name)} : ronde ${round} sur ${rounds}`,
    allGames: (name) => `${bold(name)} : toutes les parties`,
    bye: (name) => `${name} gagne sans jouer, faute d’adversaire`,
    playing: 'en cours',
    results: { resigned: 'abandon', entered: 'saisi à la main', forfeit: 'forfait', void: 'ne compte pas' },
    greeting: (name, round, first, second) =>
      `${bold(name)}, ronde ${round} : ${first} joue contre ${second}, et commence.`,
    showUp: (minutes) => `Joue ton premier coup dans les ${minutes} minutes, sinon tu perds par forfait.`,
    stopped: (result) =>
      `Cette partie a été arrêtée, et n’est pas classée. Pour le tournoi, le résultat est : ${result}`,

    standings: (name) => `${bold(name)} : classement`,
    legend: 'Victoires–défaites · écart (points marqués moins points concédés)',
    withdrawn: 'a quitté',
    nextRound: (round, at) => `La ronde ${round} commence ${relativeTime(at)}.`,
    over: (name) => `${bold(name)}, c’est fini.`,
    cancelled: (name) => `Le tournoi ${bold(name)} a été annulé.`,
    highGame: (name, score) => `Meilleure partie : ${score}, par ${bold(name)}`,
    highWord: (name, word, score) => `Meilleur mot : ${bold(word)} pour ${score}, par ${bold(name)}`,
    howToExport: `${code('/tournament export')} donne les résultats et les parties, jusqu’au prochain tournoi ici.`,

    joined: (name) => `${bold(name)} joue à partir de la prochaine ronde.`,
    left: (name) => `${bold(name)} a quitté le tournoi.`,
    abandoned: (round, first, second) =>
      `La partie entre ${bold(first)} et ${bold(second)} de la ronde ${round} a été interrompue, et ne compte pour personne. Un organisateur peut lui donner un résultat avec ${code('/tournament result')}.`,
    voided: (round, first, second) =>
      `Un modérateur a annulé la partie de la ronde ${round} entre ${bold(first)} et ${bold(second)}, qui ne compte donc pour personne. Un organisateur peut lui donner un résultat avec ${code('/tournament result')}.`,
    restarted: (round, first, second) =>
      `La partie entre ${bold(first)} et ${bold(second)} de la ronde ${round} a perdu son fil, et recommence dans un autre.`,
    resultBy: (name, round, result) => `${bold(name)} a saisi un résultat de la ronde ${round} : ${result}`,
    resultWas: (result) => `Avant : ${result}`,
    noThreads: `Discord ne me laisse pas ouvrir de fil ici, et des parties attendent. Donne-moi ${bold('Créer des fils publics')}, ou ferme d’anciens fils. Je continue d’essayer.`,
  },
  organising: {
    created: `Les inscriptions sont ouvertes. Quand tout le monde est là, utilise ${code('/tournoi lancer')}.`,
    youEntered:
      'Ton inscription est faite. Je te mentionnerai dans un fil au début de chacune de tes parties.',
    youEnteredLate:
      'Tu joues à partir de la prochaine ronde. Les rondes manquées comptent comme des défaites.',
    askWithdraw:
      'Quitter le tournoi ? Tes résultats restent, et tu perds par forfait toute partie non terminée.',
    youWithdrew: 'Tu as quitté le tournoi.',
    added: (name) => `Tu as inscrit ${bold(name)}.`,
    removed: (name) => `Tu as retiré ${bold(name)}.`,
    roundPaired: (round) => `La ronde ${round} est appariée, et ses fils s’ouvrent.`,
    leaguePaired: 'La ligue est appariée, et ses fils s’ouvrent.',
    resultEntered: 'Le résultat est saisi.',
    ended: 'Tu as mis fin au tournoi.',
    exporting: 'Je rassemble les parties…',
    exported: `${code('a.t')} est pour tsh, et ${code('games.csv')} pour un tableur. Dès qu’une partie est finie, ${code('games.zip')} contient les fichiers GCG.`,
  },
  refusals: {
    'not-organiser': `Il faut la permission ${bold('Gérer les événements')} ou ${bold('Gérer le serveur')}. Demande à quelqu’un qui l’a.`,
    'no-event': `Ce salon n’a pas de tournoi. Un organisateur en ouvre un avec ${code('/tournoi créer')}.`,
    'event-open': ({ name }) =>
      `Ce salon a déjà ${bold(name)}. Choisis un autre salon, ou utilise ${code('/tournoi terminer')}.`,
    'event-closing': 'Je publie encore la fin du dernier tournoi. Réessaie dans un instant.',
    'event-over': 'Ce tournoi est fini.',
    'event-not-begun': `Aucune ronde n’est encore appariée. Un organisateur commence avec ${code('/tournoi lancer')}.`,
    'event-needs-channel':
      'Chaque partie a son fil, donc utilise cette commande dans un salon textuel, pas dans un fil.',
    'event-needs-timer': `Une ronde attend sa dernière partie, donc toutes ont besoin d’un chrono. Retire ${code('chrono')}, ou choisis le format ligue.`,
    'event-minutes-unused': `${code('minutes')} demande un chrono, et ${code('chrono')} est désactivé. Retire l’un des deux.`,
    'event-full': ({ limit }) => `Ce tournoi est complet, avec ${limit} joueurs.`,
    'entries-closed':
      'Les inscriptions sont closes. Seul un système suisse en accepte en retard, et pas à sa dernière ronde.',
    'already-entered': ({ name }) => `${bold(name)} est déjà dans le tournoi.`,
    'not-entered': ({ name }) => `${bold(name)} ne joue pas dans ce tournoi.`,
    'entrant-banned': ({ name }) => `Un modérateur a exclu ${bold(name)} des parties de ce serveur.`,
    'entrant-is-bot': 'Un bot ne peut pas s’inscrire. Choisis une personne.',
    'too-few-entrants': `Un tournoi demande deux joueurs. Ils appuient sur S’inscrire, ou tu utilises ${code('/tournoi inscrire')}.`,
    'league-too-big': ({ games, limit }) =>
      `Cette ligue a ${games} parties à la fois, et Discord permet ${limit} fils ouverts. Répartis les joueurs en ligues plus petites, ou crée-la avec moins de rondes.`,
    'games-unfinished': ({ count }) =>
      `J’attends le résultat de ${plural(count, 'partie')}. Regarde ${code('/tournoi appariements')}, ou saisis-en un avec ${code('/tournoi résultat')}.`,
    'round-not-paired': ({ last }) => `Cette ronde n’est pas appariée. La dernière est la ronde ${last}.`,
    'which-round': `Une ligue joue toutes ses rondes à la fois, donc indique la ${code('ronde')}. ${code('/tournoi appariements')} les montre.`,
    'no-opponent': ({ name, round }) =>
      `${bold(name)} n’a pas d’adversaire à la ronde ${round}. Vérifie le joueur et la ${code('ronde')}.`,
    'export-needs-files': `Il me faut ici la permission ${bold('Joindre des fichiers')} pour les envoyer. Demande-la à un modérateur.`,
  },
});
