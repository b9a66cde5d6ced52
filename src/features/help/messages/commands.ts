import type { CommandTranslations } from '../../../platform/discord/translate-command.js';

export const commandTranslations: CommandTranslations = {
  help: {
    es: { name: 'ayuda', description: 'Cómo se juega' },
    fr: { name: 'aide', description: 'Comment jouer' },
    de: { name: 'hilfe', description: 'So wird gespielt' },
  },
};
