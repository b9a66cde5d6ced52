import type { CommandTranslations } from '../../../platform/discord/translate-command.js';

export const commandTranslations: CommandTranslations = {
  history: {
    es: {
      name: 'historial',
      description: 'Mira las jugadas, y recibe el registro .gcg al terminar la partida',
      options: { game: ['partida', 'Una de tus partidas terminadas, en vez de la de aquí'] },
    },
    fr: {
      name: 'historique',
      description: 'Voir les coups joués, et obtenir le relevé .gcg en fin de partie',
      options: { game: ['partie', 'Une de tes parties finies, plutôt que celle d’ici'] },
    },
    de: {
      name: 'verlauf',
      description: 'Die bisherigen Züge ansehen, nach der Partie mit .gcg-Protokoll',
      options: { game: ['partie', 'Eine deiner beendeten Partien statt der Partie hier'] },
    },
  },
};
