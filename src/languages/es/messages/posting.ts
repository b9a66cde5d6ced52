import type { Messages } from '../../messages.js';

export const posting: Messages['posting'] = {
  onlyOnRequest:
    'No puedo publicar aquí por mi cuenta, así que un tablero puede esperar al siguiente comando o botón.',
  notShown: 'La partida está guardada, pero Discord no me deja mostrarla aquí. Usa /board para verla.',
  mends: {
    access: 'En un hilo privado, mencióname para añadirme. En un canal de voz, necesito Conectar.',
    locked: 'Este hilo está bloqueado. Pide a un moderador que lo desbloquee.',
    closed:
      'Tus ajustes de privacidad bloquean mis mensajes. Permite los mensajes directos de un servidor que compartamos.',
    other: 'Pide a un moderador que revise mis permisos y AutoMod.',
  },
  fileRefused: 'Discord ha rechazado el archivo, porque aquí las subidas están limitadas. Pídelo más tarde.',
  plainThreadName: 'Scrabble',
};
