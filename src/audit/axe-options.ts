import type Axe from 'axe-core';
import { axeAdvice } from './advice-rules.ts';

const axeTags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

export const axeOptions: Axe.RunOptions = {
  runOnly: axeTags,
  rules: Object.fromEntries(['target-size', ...axeAdvice].map((id) => [id, { enabled: true }])),
  resultTypes: ['violations', 'incomplete'],
};
