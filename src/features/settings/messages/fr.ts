import type { Translation } from '../../../platform/locales/catalogue.js';
import { list, plural } from '../../../platform/locales/fr/grammar.js';
import { choiceNames, permissionName } from '../../../platform/locales/fr/names.js';
import { listName } from '../../../platform/locales/list-name.js';
import { languageName } from '../../../platform/locales/locale.js';
import type { Markup } from '../../../platform/locales/markup.js';
import type { english } from './en.js';

export const french = ({ bold, code }: Markup): Translation<typeof english> => ({
  settings: {
    title: bold('Réglages de ce serveur'),
    saved: 'Enregistré. Les tables et les parties ouvertes gardent leurs réglages.',
    board: (style) =>
      `${code('plateau')} : les nouvelles parties montrent le plateau en ${bold(choiceNames[style])}.`,
    rules: (rules) =>
      `${code('règles')} : les nouvelles parties se jouent si possible en mode ${bold(choiceNames[rules])}.`,
    thread: {
      on: `${code('fil')} : chaque nouvelle partie a ${bold('son propre fil')}.`,
      off: `${code('fil')} : les nouvelles parties se jouent ${bold('dans le salon')}.`,
    },
    language: (language) =>
      `${code('langue')} : les nouvelles parties sont en ${bold(languageName('fr', language))}.`,
    list: (name) =>
      `${code('liste')} : les nouvelles parties et les défis prennent leurs mots dans ${bold(listName('fr', name))}.`,
    dailyChannel: (mention) => `${code('salon-du-défi')} : le défi du jour est publié dans ${mention}.`,
    noDailyChannel: `${code('salon-du-défi')} : la publication quotidienne est ${bold('désactivée')}.`,
    dailyHour: (time) => `${code('heure-du-défi')} : la publication quotidienne a lieu à ${time} UTC.`,
    gamesPerMember: (limit) =>
      `${code('parties-par-membre')} : un membre peut jouer ${bold(plural(limit, 'partie'))} à la fois.`,
    noLimit: `${code('parties-par-membre')} : il n’y a ${bold('pas de limite')} de parties par membre.`,
    familyFriendly: {
      on: `${code('tout-public')} : ${bold('oui')}, les mots choquants sont refusés, et jamais montrés en public.`,
      off: `${code('tout-public')} : ${bold('non')}, tout mot de la liste peut être joué.`,
    },
    howToChange: `Pour en changer un, donne-le en option à ${code('/réglages')}.`,
    reset: 'Rétablir par défaut, ou désactiver',
  },
  refusals: {
    'not-a-manager': `Il faut la permission ${bold('Gérer le serveur')} pour voir ou modifier les réglages. Demande à quelqu’un qui l’a.`,
    'bad-daily-channel': ({ names }) =>
      `Je ne peux pas publier dans ce salon sans ${list(names.map(permissionName).map(bold))}, donc rien n’a changé. Autorise-le, ou choisis un autre salon.`,
  },
});
