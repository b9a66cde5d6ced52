import type { CommandTranslations } from '../../../platform/discord/translate-command.js';

export const commandTranslations: CommandTranslations = {
  takeback: {
    es: { name: 'deshacer', description: 'Pide a los demás deshacer tu último turno' },
    fr: { name: 'reprendre', description: 'Demander aux autres de reprendre ton dernier coup' },
    de: {
      name: 'zurücknehmen',
      description: 'Die anderen bitten, deinen letzten Zug zurücknehmen zu dürfen',
    },
  },
};
