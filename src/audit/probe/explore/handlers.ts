export const clickEvents = ['click'];
export const buttonEvents = ['mousedown', 'mouseup', 'pointerdown', 'pointerup', 'dblclick'];
export const hoverEvents = ['mouseenter', 'mouseover', 'pointerenter', 'pointerover'];
export const keyEvents = ['keydown', 'keypress', 'keyup'];

const listened = new WeakMap<EventTarget, Set<string>>();

/** Notes what each element listens for, which the page has no way to ask later. */
export function trackListeners(): void {
  EventTarget.prototype.addEventListener = new Proxy(
    Reflect.get(EventTarget.prototype, 'addEventListener'),
    {
      apply(add, target: unknown, values: [string]): unknown {
        if (target instanceof Element) {
          listened.set(target, (listened.get(target) ?? new Set<string>()).add(values[0]));
        }
        return Reflect.apply(add, target, values);
      },
    },
  );
}

type JQueryEvents = Record<string, { selector?: string }[] | undefined>;
type JQuery = { _data?: (target: Node, key: 'events') => JQueryEvents | undefined };

/** Whether the element has a handler of its own for one of the events, however it was given. */
export function handles(element: Element, events: string[]): boolean {
  const props = reactPropsOf(element);
  // React gives an empty onclick to whatever has an onClick, or holds a portal.
  const isProperty = (type: string): boolean =>
    props ? props.includes(`on${type}`) : Boolean(Reflect.get(element, `on${type}`));
  return events.some(
    (type) => listened.get(element)?.has(type) || isProperty(type) || isDelegated(element, type),
  );
}

function reactPropsOf(element: Element): string[] | undefined {
  const key = Object.keys(element).find((name) => /^__react(Props|EventHandlers)/.test(name));
  if (!key) return undefined;
  return Object.entries(Reflect.get(element, key) as object).flatMap(([name, value]) =>
    value ? name.toLowerCase().replace('double', 'dbl') : [],
  );
}

/** jQuery keeps the selector that a handler on the document or the body was meant for. */
function isDelegated(element: Element, type: string): boolean {
  const jQuery = Reflect.get(window, 'jQuery') as JQuery | undefined;
  return [document, document.body].some((holder) =>
    jQuery?.['_data']?.(holder, 'events')?.[type]?.some(
      ({ selector }) =>
        selector &&
        CSS.supports(`selector(:is(${selector}))`) &&
        element.matches(`:is(${selector})`),
    ),
  );
}
