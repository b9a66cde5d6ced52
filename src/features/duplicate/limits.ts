/** How long a duplicate game may be. */
export const ROUNDS = { min: 3, max: 20, default: 10 };
export const SECONDS = { min: 20, max: 600, default: 90 };
