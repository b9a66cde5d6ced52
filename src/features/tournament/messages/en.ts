export const english = () => ({});
