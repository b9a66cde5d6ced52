import type { Translation } from '../../../platform/locales/catalogue.js';
import type { english } from './en.js';

export const french = (): Translation<typeof english> => ({});
