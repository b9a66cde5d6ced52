import type { Translation } from '../../../platform/locales/catalogue.js';
import type { english } from './en.js';

export const spanish = (): Translation<typeof english> => ({
  privacy: {
    askForget:
      '¿Borrar lo que se guarda sobre ti, en todos los servidores? Se eliminan tus estadísticas y tu Elo, te rindes en tus partidas en curso y tu nombre se quita de las guardadas. No se puede deshacer.',
    forgotten:
      'Tus datos se han borrado aquí, y en un minuto en todas partes. Los mensajes ya publicados se quedan.',
  },
});
