import { z } from 'zod';

export function text(maxLength: number): z.ZodString {
  return z.string().min(1).max(maxLength);
}

export function between(min: number, max: number): z.ZodInt {
  return z.int().min(min).max(max);
}

export function allDifferent(values: unknown[]): boolean {
  return new Set(values).size === values.length;
}

export function totalLength(texts: (string | undefined)[]): number {
  return texts.reduce((total, each = '') => total + each.length, 0);
}
