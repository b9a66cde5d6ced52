import type { Translation } from '../../../platform/locales/catalogue.js';
import type { english } from './en.js';

export const spanish = (): Translation<typeof english> => ({});
