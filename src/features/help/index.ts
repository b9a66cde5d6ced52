import type { Feature } from '../../platform/feature.js';
import { commandTranslations } from './messages/commands.js';

export const help: Feature<unknown> = { services: {}, commandTranslations };
