import type { CommandTranslations } from '../../../platform/discord/translate-command.js';

export const commandTranslations: CommandTranslations = {
  games: {
    es: { name: 'partidas', description: 'Todas tus partidas e invitaciones, primero donde te toca' },
    fr: { name: 'parties', description: 'Toutes tes parties et invitations, d’abord celles où c’est à toi' },
    de: { name: 'partien', description: 'Alle deine Partien und Einladungen, zuerst wo du dran bist' },
  },
  reminders: {
    es: {
      name: 'recordatorios',
      description: 'Recibe un mensaje directo cuando te toque jugar',
      options: {
        when: [
          'cuándo',
          'Nunca, en cada turno o una vez al día',
          { off: 'nunca', 'each-turn': 'en cada turno', daily: 'a diario' },
        ],
      },
    },
    fr: {
      name: 'rappels',
      description: 'Recevoir un message privé quand c’est à toi de jouer',
      options: {
        when: [
          'quand',
          'Jamais, à chaque tour ou une fois par jour',
          { off: 'jamais', 'each-turn': 'à chaque tour', daily: 'chaque jour' },
        ],
      },
    },
    de: {
      name: 'erinnerungen',
      description: 'Eine Direktnachricht bekommen, wenn du dran bist',
      options: {
        when: [
          'wann',
          'Nie, bei jedem Zug oder einmal am Tag',
          { off: 'nie', 'each-turn': 'bei jedem Zug', daily: 'täglich' },
        ],
      },
    },
  },
};
