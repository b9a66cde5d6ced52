/** The values that options and messages name, such as a level or a direction. */
export const choiceNames = {
  across: 'horizontal',
  down: 'vertical',
  image: 'imagen',
  text: 'texto',
  web: 'web',
  beginner: 'principiante',
  casual: 'informal',
  strong: 'fuerte',
  expert: 'experto',
  champion: 'campeón',
  off: 'sin límite',
  turn: 'por turno',
  clock: 'reloj',
  double: 'doble impugnación',
  'five-point': 'cinco puntos',
  full: 'completa',
  short: 'corta',
  tile: 'ficha',
  blank: 'comodín',
};

const PERMISSIONS: Partial<Record<string, string>> = {
  'View Channel': 'Ver canal',
  'Send Messages': 'Enviar mensajes',
  'Send Messages In Threads': 'Enviar mensajes en hilos',
  'Create Public Threads': 'Crear hilos públicos',
};

/** A Discord permission, from its English name. */
export const permissionName = (name: string): string => PERMISSIONS[name] ?? name;
