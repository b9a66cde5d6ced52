import type { CommandTranslations } from '../../../platform/discord/translate-command.js';

export const commandTranslations: CommandTranslations = {
  review: {
    es: {
      name: 'análisis',
      description: 'Mira los turnos que decidieron una partida, y jugadas mejores',
      options: {
        game: ['partida', 'Una de tus partidas terminadas, en vez de la última de aquí'],
        file: ['archivo', 'El registro .gcg de una partida jugada en otro sitio'],
        language: ['idioma', 'El idioma de las fichas del archivo, si se lee mal'],
      },
    },
    fr: {
      name: 'analyse',
      description: 'Voir les tours qui ont décidé d’une partie, et de meilleurs coups',
      options: {
        game: ['partie', 'Une de tes parties finies, plutôt que la dernière d’ici'],
        file: ['fichier', 'Le relevé .gcg d’une partie jouée ailleurs'],
        language: ['langue', 'La langue des lettres du fichier, s’il est mal lu'],
      },
    },
    de: {
      name: 'analyse',
      description: 'Die entscheidenden Züge einer Partie ansehen, und bessere dazu',
      options: {
        game: ['partie', 'Eine deiner beendeten Partien statt der letzten hier'],
        file: ['datei', 'Das .gcg-Protokoll einer anderswo gespielten Partie'],
        language: ['sprache', 'Die Sprache der Steine in der Datei, falls sie falsch gelesen wird'],
      },
    },
  },
};
