/** The values that options and messages name, such as a level or a direction. */
export const choiceNames = {
  across: 'waagerecht',
  down: 'senkrecht',
  image: 'Bild',
  text: 'Text',
  web: 'Web',
  beginner: 'Anfänger',
  casual: 'locker',
  strong: 'stark',
  expert: 'Experte',
  champion: 'Champion',
  off: 'aus',
  turn: 'pro Zug',
  clock: 'Turnieruhr',
  double: 'Aussetzen',
  'five-point': 'fünf Punkte',
  full: 'voll',
  short: 'kurz',
  tile: 'Stein',
  blank: 'Blanko',
};

const PERMISSIONS: Partial<Record<string, string>> = {
  'View Channel': 'Kanal ansehen',
  'Send Messages': 'Nachrichten senden',
  'Send Messages In Threads': 'Nachrichten in Threads senden',
  'Create Public Threads': 'Öffentliche Threads erstellen',
};

/** A Discord permission, from its English name. */
export const permissionName = (name: string): string => PERMISSIONS[name] ?? name;
