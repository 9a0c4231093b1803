import type { State } from './state.ts';

export const states: State[] = [];
