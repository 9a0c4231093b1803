import type { Violation } from '../rules.ts';
import { violation, frames, isOnScreen, isRendered, jumpTo, lineage } from './elements.ts';

const motionSwitch = 'button[data-widget="motion-switch"], [data-widget="motion-switch"] button';

/** A slide that is already on its way may arrive after the pause. */
const graceLooks = 12;

/** Each mover, with the scroll position at which it was seen. */
const movers = new Map<Element, number>();

export async function checkMotion(wholePage: boolean): Promise<Violation[]> {
  const start = scrollY;
  movers.clear();
  // Motion rests while it is off screen, so each screen is looked at in turn.
  for (const top of wholePage ? screenTops() : [start]) {
    jumpTo({ top });
    for (const mover of await findMovers()) if (!movers.has(mover)) movers.set(mover, top);
  }
  const violations: Violation[] = [];
  for (const mover of movers.keys()) {
    if (await canBeStopped(mover)) continue;
    const detail = 'It keeps moving, and no pause button or motion switch stops it.';
    violations.push(violation('motion-stoppable', mover, detail));
  }
  jumpTo({ top: start });
  return violations;
}

/** Of the movers last found, those that are still moving. */
export async function checkReducedMotion(): Promise<Violation[]> {
  const start = scrollY;
  const violations: Violation[] = [];
  for (const mover of movers.keys()) {
    if (await comesToRest(mover)) continue;
    violations.push(violation('motion-reduced', mover, 'It moves under reduced motion.'));
  }
  jumpTo({ top: start });
  return violations;
}

async function canBeStopped(mover: Element): Promise<boolean> {
  for (const control of stopControls(mover)) {
    const { dataset } = document.documentElement;
    const hadChosen = 'motion' in dataset;
    control.click();
    const stopped = await comesToRest(mover);
    control.click();
    // The site's switch, flipped there and back, would go on overruling reduced motion.
    if (!hadChosen) delete dataset.motion;
    if (stopped) return true;
  }
  return false;
}

/** The nearest pause button, then the switch for the whole site. */
function stopControls(mover: Element): HTMLElement[] {
  const nearest = lineage(mover)
    .flatMap((ancestor) => [...ancestor.querySelectorAll('button')])
    .find(
      ({ dataset, ariaLabel, textContent }) =>
        'pause' in dataset || /\b(pause|stop)\b/i.test(ariaLabel ?? textContent),
    );
  return [nearest ?? [], ...document.querySelectorAll<HTMLElement>(motionSwitch)]
    .flat()
    .filter(isRendered);
}

async function comesToRest(mover: Element): Promise<boolean> {
  jumpTo({ top: movers.get(mover) ?? 0 });
  for (let look = 0; look < graceLooks; look++) {
    if (!(await findMovers()).includes(mover)) return true;
  }
  return false;
}

function screenTops(): number[] {
  const length = Math.ceil(document.documentElement.scrollHeight / innerHeight);
  return Array.from({ length }, (_, screen) => screen * innerHeight);
}

/** WCAG lets motion run this long with no way to stop it. */
const allowedMilliseconds = 5000;

/** A script's change counts as motion when it comes in both halves of these rounds of timers. */
const rounds = 6;

/** What keeps moving on the present screen: by animation, as a video, or by script. */
async function findMovers(): Promise<Element[]> {
  const movers = [...(await changedByScript()), ...animated(), ...playing()];
  return [...new Set(movers.filter(isOnScreen).map(widgetOf))];
}

function widgetOf(element: Element): Element {
  return element.closest('[data-widget]') ?? element;
}

function animated(): Element[] {
  return document.getAnimations().flatMap(({ effect, playState, timeline }) => {
    // An animation that follows the scroll position moves only when the visitor does.
    if (playState !== 'running' || timeline !== document.timeline) return [];
    if (!(effect instanceof KeyframeEffect) || !effect.target) return [];
    return Number(effect.getComputedTiming().activeDuration) > allowedMilliseconds
      ? [effect.target]
      : [];
  });
}

function playing(): Element[] {
  return [...document.querySelectorAll('video')].filter(
    ({ paused, controls, loop, duration }) =>
      !paused && !controls && (loop || duration * 1000 > allowedMilliseconds),
  );
}

async function changedByScript(): Promise<Element[]> {
  const early = await watchChanges(2);
  if (early.size === 0) return [];
  return [...(await watchChanges(1))].filter((element) => early.has(element));
}

async function runTimers(): Promise<void> {
  for (let round = 0; round < rounds / 2 && pending.size > 0; round++) {
    for (const [id, { fire }] of Array.from(pending)) {
      // Each in a microtask, so that a handler that throws is the page's error and not the audit's.
      queueMicrotask(() => pending.has(id) && fire());
    }
    await frames(1);
  }
}

/** What changes during these frames, and while the timers then run. */
async function watchChanges(frameCount: number): Promise<Set<Element>> {
  const changed = new Set<Element>();
  const note = (target: Node | null): void => {
    const element = target instanceof Element ? target : target?.parentElement;
    if (element && element !== document.documentElement) changed.add(widgetOf(element));
  };
  const observer = new MutationObserver((records) => records.forEach(({ target }) => note(target)));
  const onScroll = ({ target }: Event): void => note(target instanceof Element ? target : null);
  observer.observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributes: true,
  });
  document.addEventListener('scroll', onScroll, true);
  await frames(frameCount);
  await runTimers();
  document.removeEventListener('scroll', onScroll, true);
  observer.disconnect();
  return changed;
}

/** Longer timers are time-outs, not the beat of a carousel. */
const longestBeat = 20_000;

/** A time-out must not end a state, such as a send under way, while a slow machine audits it. */
const never = 2 ** 31 - 1;

const pending = new Map<number, { fire: () => void; delay: number }>();

/** A quicker timer may drive all of a page's animations, as jQuery's does. */
const shortestBeat = 40;

export function stopSlowTimers(): void {
  for (const [id, { delay }] of pending) if (delay >= shortestBeat) clearTimeout(id);
}

/** Notes the page's timers, so that a carousel's 12 seconds need not be waited for. */
export function trackTimers(): void {
  const clear = window.clearTimeout.bind(window);
  const cancel = (id: number): void => {
    pending.delete(id);
    clear(id);
  };
  const tracked =
    (start: Window['setTimeout'], repeats: boolean) =>
    (handler: TimerHandler, delay: number = 0, ...values: unknown[]): number => {
      if (typeof handler === 'string') return start(handler, delay);
      if (delay > longestBeat) return start(handler, never);
      const fire = (): void => {
        if (!repeats) cancel(id);
        Reflect.apply(handler, window, values);
      };
      const id = start(fire, delay);
      pending.set(id, { fire, delay });
      return id;
    };

  Object.assign(window, {
    setTimeout: tracked(window.setTimeout.bind(window), false),
    setInterval: tracked(window.setInterval.bind(window), true),
    clearTimeout: cancel,
    clearInterval: cancel,
  });
}
