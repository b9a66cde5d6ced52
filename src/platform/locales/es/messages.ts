import type { Translation } from '../catalogue.js';
import type { english } from '../en/messages.js';
import type { Markup } from '../markup.js';
import { list, plural } from './grammar.js';
import { permissionName } from './names.js';
import { coreRefusals } from './refusals.js';

export function spanish(markup: Markup): Translation<typeof english> {
  const { bold, code } = markup;

  return {
    locale: 'es',
    link: {
      offer: (minutes) =>
        `Este enlace sirve una vez, durante ${minutes} minutos. No lo compartas: quien lo abra verá tus fichas y jugará por ti.`,
      launchFailed: 'Discord no ha podido abrir el tablero aquí, así que usa el navegador.',
      notSetUp: `Este bot no tiene tablero web. Quien lo gestione puede activarlo con ${code('WEB_URL')}.`,
    },
    posting: {
      onlyOnRequest:
        'No puedo publicar aquí por mi cuenta, así que un tablero puede esperar al siguiente comando o botón.',
      notShown: 'La partida está guardada, pero Discord no me deja mostrarla aquí. Usa /board para verla.',
      remedies: {
        access: 'En un hilo privado, mencióname para añadirme. En un canal de voz, necesito Conectar.',
        locked: 'Este hilo está bloqueado. Pide a un moderador que lo desbloquee.',
        closed:
          'Tus ajustes de privacidad bloquean mis mensajes. Permite los mensajes directos de un servidor que compartamos.',
        other: 'Pide a un moderador que revise mis permisos y AutoMod.',
      },
      fileRefused:
        'Discord ha rechazado el archivo, porque aquí las subidas están limitadas. Pídelo más tarde.',
      plainThreadName: 'Scrabble',
    },
    rack: {
      line: (rack, values) => `Tu atril: ${code(rack)} (valores ${values.join(' ')})`,
      label: (rack) => `Tu atril: ${rack}`,
      empty: 'Tu atril está vacío.',
    },
    replies: {
      inThread: (link) =>
        `Tu partida está en ${link}.\nDiscord archiva un hilo tras una semana sin actividad. Cualquier mensaje lo reabre, y el juego sigue.`,
      boardFirst: 'La partida ha avanzado. Mira el nuevo tablero y pulsa Jugar en él.',
      formTooLate: `He tardado demasiado en abrir el formulario. Pulsa otra vez, o usa ${code('/jugar')}.`,
      preparingList:
        'Estoy preparando una lista de palabras. La primera vez tarda hasta un minuto; la respuesta aparecerá aquí.',
      cancelled: 'Cancelado. No ha cambiado nada.',
      done: 'Hecho.',
    },
    buttons: {
      cancel: 'Cancelar',
      confirm: 'Confirmar',
      inBrowser: 'Abrir en el navegador',
      inDiscord: 'Abrir en Discord',
      openBoard: 'Abrir tablero',
    },
    refusals: {
      ...coreRefusals(markup),
      banned:
        'Un moderador te ha excluido de las partidas de este servidor. Habla con el equipo de moderación si crees que es un error.',
      'no-threads-here': `Un hilo solo se puede abrir en un canal de texto o de anuncios de un servidor. Quita ${code('hilo')}, o usa uno de esos.`,
      'too-many-threads': `Este servidor tiene tantos hilos activos como permite Discord. Cierra uno, o usa ${code('/nueva-partida')} sin ${code('hilo')}.`,
      'thread-refused': `Discord no ha querido abrir un hilo aquí. Abre uno tú y usa ${code('/nueva-partida')} en él, o quita ${code('hilo')}.`,
      'bot-absent': ({ invite }) =>
        `No me han añadido a este servidor, así que no puedo llevar una partida aquí. ${code('/puntuar')}, ${code('/comprobar')} y ${code('/palabras')} funcionan, y puedes jugar con alguien por mensaje directo. Quien administre el servidor puede añadirme con este enlace: ${invite}`,
      'missing-permissions': ({ names }) =>
        `No puedo llevar una partida aquí sin ${list(names.map(permissionName).map(bold))}. Pide a un moderador que lo permita, o usa otro canal.`,
      'file-too-big': ({ megabytes }) =>
        `Ese archivo supera el límite de ${megabytes} MB. Envía el registro ${code('.gcg')} de una sola partida.`,
      'file-unavailable': 'No he podido descargar ese archivo de Discord. Adjúntalo de nuevo.',
      flooding: ({ seconds }) =>
        `Más despacio: son demasiadas peticiones en un minuto. Prueba de nuevo en ${plural(seconds, 'segundo')}.`,
      unknown: `Ese comando o botón ya no existe. ${code('/ayuda')} muestra lo que sé hacer.`,
      failure: `Lo siento, algo ha fallado por mi parte y no se ha confirmado. Reinténtalo en breve; si era una jugada, mira antes ${code('/tablero')}, pues quizá se guardó.`,
    },
  };
}
