import type { Page } from 'playwright-core';
import { checkAdaptations } from './adaptations.ts';
import { axeForThemes, runAxe } from './axe.ts';
import { explore } from './explore.ts';
import { probeScript } from './probe-script.ts';
import {
  kinds,
  narrowWidth,
  wideWidth,
  type Kind,
  type PageResults,
  type Theme,
  type Violation,
} from './rules.ts';
import { setDrawing } from './session.ts';
import { shellItems, shellSelector } from './states/state.ts';
import { walkWithTab } from './tab-walk.ts';
import { checkHtml } from './valid-html.ts';

/** How the page stood when a result was found. `opened` is the control that was pressed to show it. */
export type Seen = { theme: Theme; width: number; opened?: string };

type AuditOptions = {
  /** By default, the theme that the page is in. */
  themes?: Theme[];
  /** The HTML to validate. By default, the page's present markup. */
  source?: string;
  /** The page is in a state, so nothing else is opened, and motion is sought only on its screen. */
  inState?: boolean;
  /** The scroll position is part of that state. */
  isScrolled?: boolean;
  /** Leaves out the Tab walk and the motion check. */
  brief?: boolean;
  /** Adds text at 200%, a large default font and forced colours. */
  adapted?: boolean;
  /** The page is one of this project's, whose widgets have states of their own. */
  isOwn?: boolean;
  /** Another visit audits the same header and footer. */
  knownShell?: boolean;
  /** Awaited while the page still shows the result, so that it can be pictured. */
  onResult?(result: Violation, kind: Kind, seen: Seen): Promise<void>;
  /** Hears what was left untried, as a sentence. */
  onSkip?(reason: string): void;
};

/** Runs every check on the page as it stands. It moves the focus and leaves motion reduced. */
export async function auditPage(page: Page, options: AuditOptions = {}): Promise<PageResults> {
  const results: PageResults = { violations: [], undecided: [], advice: [] };
  const isDark = await page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches);
  let theme: Theme = isDark ? 'dark' : 'light';
  const { themes = [theme], brief, inState, adapted, knownShell, isOwn = false } = options;
  // Axe still needs the landmarks around the menus, for its rules about the whole page.
  const [known, walked] = knownShell ? [shellItems, shellSelector] : [];

  const show = async (colorScheme: Theme = theme): Promise<void> => {
    theme = colorScheme;
    await page.emulateMedia({ colorScheme });
    await page.evaluate(() => afaraProbe.settle());
  };
  const record = async (
    found: Violation[] | AsyncIterable<Violation>,
    kind: Kind = 'violations',
    opened?: string,
  ): Promise<void> => {
    for await (const result of found) {
      const isSame = ({ rule, selector }: Violation): boolean =>
        rule.id === result.rule.id && selector === result.selector;
      if (opened && results[kind].some(isSame)) continue;
      results[kind].push(result);
      const width = page.viewportSize()?.width ?? wideWidth;
      await options.onResult?.(result, kind, { theme, width, ...(opened && { opened }) });
    }
  };

  if (!(await page.evaluate(() => 'afaraProbe' in window))) {
    await page.evaluate(await probeScript());
  }
  // A field may submit its form as it loses the focus.
  if (!isOwn) await page.evaluate(() => afaraProbe.guardPage());
  await setDrawing(page, false);
  if (!brief) {
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await record(await page.evaluate((sweep) => afaraProbe.checkMotion(sweep), !inState));
  }
  // It stays reduced, so that the other checks find the page still.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  if (!brief) await record(await page.evaluate(() => afaraProbe.checkReducedMotion()));

  const recordAll = async (found: PageResults, opened?: string): Promise<void> => {
    for (const kind of kinds) await record(found[kind], kind, opened);
  };
  const recordMarkup = async (opened?: string): Promise<void> => {
    await record(await page.evaluate(() => afaraProbe.checkIds()), 'violations', opened);
    await record(await page.evaluate(() => afaraProbe.findAdvice()), 'advice', opened);
  };
  // Axe cannot judge what lies under a sticky header, and where a state leaves the page varies.
  if (!options.isScrolled) await page.evaluate(() => afaraProbe.jumpTo({ top: 0 }));
  const runInTheme = axeForThemes(page, known);
  for (const each of themes) {
    await show(each);
    await recordAll(await runInTheme());
  }
  await record(await checkHtml(options.source ?? (await page.content())));
  await recordMarkup();
  await record(await page.evaluate(() => afaraProbe.checkWiderSpacing()));
  await page.evaluate(() => afaraProbe.restoreSpacing());

  // These come last because moving the focus, or resizing, closes whatever is open.
  // One walk in each theme sees every focus ring on both backgrounds.
  if (!brief) {
    await record(walkWithTab(page, false, walked));
    await show(themes[0]);
    await record(walkWithTab(page, true, walked));
  }
  const viewport = page.viewportSize();
  if (viewport) await page.setViewportSize({ ...viewport, width: narrowWidth });
  await record(await page.evaluate(() => afaraProbe.checkReflow()));
  if (viewport) await page.setViewportSize(viewport);
  await setDrawing(page, true);
  if (adapted) await record(checkAdaptations(page));
  if (!inState) {
    await explore(page, {
      isOwn,
      known: walked,
      skip: (reason) => options.onSkip?.(reason),
      record: (found, opened) => record(found, 'violations', opened),
      async auditShown(opened) {
        await show();
        await recordAll(await runAxe(page, { known }), opened);
        await recordMarkup(opened);
      },
    });
  }
  return results;
}
