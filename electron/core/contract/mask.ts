/** Stands in for a secret wherever one is not shown. */
export const MASK = '••••••';
