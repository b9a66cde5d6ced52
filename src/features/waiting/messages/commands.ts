import type { CommandTranslations } from '../../../platform/discord/translate-command.js';

export const commandTranslations: CommandTranslations = {
  endgame: {
    es: { name: 'terminar', description: 'Cancela la partida de aquí, o pídeselo a los demás' },
    fr: { name: 'arrêter', description: 'Arrêter la partie, ou le proposer aux autres' },
    de: { name: 'beenden', description: 'Die Partie hier abbrechen oder die anderen darum bitten' },
  },
};
