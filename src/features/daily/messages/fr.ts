import type { Translation } from '../../../platform/locales/catalogue.js';
import { days, plural } from '../../../platform/locales/fr/grammar.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';

export const french = ({ bold, code, relativeTime }: Markup): Translation<typeof english> => ({
  daily: {
    title: (date) => bold(`Défi du jour, ${date}`),
    task: 'Trouve le coup qui rapporte le plus.',
    howTo: `Appuie sur Jouer ou donne ton mot à ${code('/daily')}. Un mot sans case prend sa meilleure place.`,
    tried: (play, percent) => `${play} Cela fait ${bold(`${percent} %`)} du top.`,
    triesLeft: (count) => `Il te reste ${plural(count, 'essai')}, et le meilleur compte.`,
    found: '🏆 Tu as trouvé le top !',
    noTriesLeft: 'C’était ton dernier essai.',
    ends: (at) => `Ce défi se termine ${relativeTime(at)}.`,
    endsAt: (clock) => `Ce défi se termine à ${clock}.`,
    next: (at) => `La solution arrive avec le prochain défi, ${relativeTime(at)}.`,
    streak: (count) => `Ta série : ${days(count)}.`,
    serverStreak: (count) => `La série du serveur : ${days(count)}.`,
    yesterday: (play) => `Le top d’hier : ${play}`,
    answered: (count) =>
      count === 0 ? 'Personne n’a répondu.' : `${plural(count, 'membre a', 'membres ont')} répondu.`,
    percent: (percent) => `${percent} %`,
    shared: (name, date) => `${bold(name)} a joué le défi du ${date}.`,
    sharedHere: 'Ton résultat est dans le salon.',
    howToShare: `Pour le partager, utilise ${code('/daily')} dans Discord.`,
    sharedStreak: (count) => `Série : ${days(count)}. ${code('/daily')} montre le défi.`,
  },
  buttons: {
    share: 'Partager',
  },
  refusals: {
    'puzzle-over': `Ce défi est terminé. ${code('/défi')} montre celui du jour.`,
    'no-tries-left': 'Tu n’as plus d’essai aujourd’hui. Le prochain défi arrive à minuit UTC.',
    'already-tried': 'Tu as déjà essayé ce coup, donc il ne te coûte rien. Essaies-en un autre.',
    'nothing-to-share': `Tu n’as pas de résultat aujourd’hui. Réponds d’abord avec ${code('/défi')}.`,
    'already-shared': 'Tu as déjà partagé ce résultat. Tu pourras recommencer après un autre essai.',
  },
});
