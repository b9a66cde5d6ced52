import type { Markup } from '../../markup.js';
import type { Messages } from '../../messages.js';
import { choiceNames } from './names.js';
import { plural } from './grammar.js';

export const settings = ({ bold, code }: Markup): Messages['settings'] => ({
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
  language: (language) => `${code('langue')} : les nouvelles parties sont en ${bold(choiceNames[language])}.`,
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
});

export const games = ({ bold, code, escape, relativeTime }: Markup): Messages['games'] => ({
  title: (count) => `Tu es dans ${plural(count, 'partie')} ici.`,
  none: `Tu n’es dans aucune partie ici. Lances-en une avec ${code('/nouvelle-partie')}.`,
  more: (count) => `La place manque pour ${plural(count, 'autre partie', 'autres parties')}.`,
  yourTurn: (link) => `${bold('À toi')} dans ${link}`,
  theirTurn: (name, link) => `À ${escape(name)} de jouer dans ${link}`,
  away: (link) => `Ton absence est notée dans ${link}`,
  lobby: (link) => `En attente du début dans ${link}`,
  score: (name, score) => `${escape(name)} ${bold(String(score))}`,
  noTimer: (since) => `Pas de limite de temps. Le tour a commencé ${relativeTime(since)}.`,
});
