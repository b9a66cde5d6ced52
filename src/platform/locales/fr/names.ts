/** The values that options and messages name, such as a level or a direction. */
export const choiceNames = {
  across: 'horizontal',
  down: 'vertical',
  image: 'image',
  text: 'texte',
  web: 'web',
  beginner: 'débutant',
  casual: 'amical',
  strong: 'fort',
  expert: 'expert',
  champion: 'champion',
  off: 'aucun',
  turn: 'par tour',
  clock: 'pendule',
  double: 'double contestation',
  'five-point': 'cinq points',
  full: 'complète',
  short: 'courte',
  tile: 'lettre',
  blank: 'joker',
};

const PERMISSIONS: Partial<Record<string, string>> = {
  'View Channel': 'Voir le salon',
  'Send Messages': 'Envoyer des messages',
  'Send Messages In Threads': 'Envoyer des messages dans les fils',
  'Create Public Threads': 'Créer des fils publics',
};

/** A Discord permission, from its English name. */
export const permissionName = (name: string): string => PERMISSIONS[name] ?? name;
