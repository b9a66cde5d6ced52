import type { Markup } from '../../markup.js';
import type { Messages } from '../../messages.js';

export const link = ({ code }: Markup): Messages['link'] => ({
  offer: (minutes) =>
    `Este enlace sirve una vez, durante ${minutes} minutos. No lo compartas: quien lo abra verá tus fichas y jugará por ti.`,
  launchFailed: 'Discord no ha podido abrir el tablero aquí, así que usa el navegador.',
  notSetUp: `Este bot no tiene tablero web. Quien lo gestione puede activarlo con ${code('WEB_URL')}.`,
});
