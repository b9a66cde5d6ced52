import type { CommandTranslations } from '../../../platform/discord/translate-command.js';

export const commandTranslations: CommandTranslations = {
  daily: {
    es: {
      name: 'reto',
      description: 'Juega el reto de hoy, en privado',
      options: {
        word: ['palabra', 'Tu respuesta: una palabra, o una jugada entera como 8H SOL'],
        style: ['estilo', 'Como imagen o como texto'],
      },
    },
    fr: {
      name: 'défi',
      description: 'Jouer le défi du jour, en privé',
      options: {
        word: ['mot', 'Ta réponse : un mot, ou un coup entier comme 8H MOT'],
        style: ['style', 'En image ou en texte'],
      },
    },
    de: {
      name: 'tagesrätsel',
      description: 'Das heutige Rätsel spielen, nur für dich',
      options: {
        word: ['wort', 'Deine Antwort: ein Wort oder ein ganzer Zug wie 8H TOR'],
        style: ['ansicht', 'Als Bild oder als Text'],
      },
    },
  },
};
