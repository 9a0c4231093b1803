/** Where a block starts its entrance. */
export const sunken = 'translateY(1.25rem)';
export const easeOut = 'cubic-bezier(0.16, 1, 0.3, 1)';
