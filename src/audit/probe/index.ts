// Everything in this folder runs inside the audited page. See probe-script.ts.
import * as advice from './advice/index.ts';
import { jumpTo, settle } from './elements.ts';
import * as exploration from './explore/exploration.ts';
import { guardPage } from './explore/guard.ts';
import { trackListeners } from './explore/handlers.ts';
import { trackFirstFocus } from './explore/dialogs.ts';
import * as focusWalk from './focus-walk.ts';
import * as forcedColors from './forced-colors.ts';
import * as highlight from './highlight.ts';
import { identify } from './identity.ts';
import * as ids from './ids.ts';
import * as largeText from './large-text.ts';
import * as layout from './layout.ts';
import * as motion from './motion.ts';

const probe = {
  settle,
  jumpTo,
  identify,
  guardPage,
  ...advice,
  ...exploration,
  ...focusWalk,
  ...forcedColors,
  ...highlight,
  ...ids,
  ...largeText,
  ...layout,
  ...motion,
};

declare global {
  var afaraProbe: typeof probe;
}

motion.trackTimers();
trackListeners();
trackFirstFocus();
window.afaraProbe = probe;
