import type { CommandTranslations } from '../../../platform/discord/translate-command.js';

export const commandTranslations: CommandTranslations = {
  forget: {
    es: { name: 'olvidar', description: 'Borra lo que se guarda sobre ti' },
    fr: { name: 'oublier', description: 'Supprimer ce qui est conservé sur toi' },
    de: { name: 'vergessen', description: 'Löschen, was über dich gespeichert ist' },
  },
};
