import { importDirection } from './import-direction.js';
import { noDisplayText } from './no-display-text.js';

export default {
  meta: { name: 'afara' },
  rules: { 'import-direction': importDirection, 'no-display-text': noDisplayText },
};
