/** What the page has tried to do: the URL that it would have gone to, or a function's name. */
export const attempts: string[] = [];

// Read before the page's scripts run, since they may use these names for something else.
const { navigation, URL } = window;

let isGuarded = false;

/**
 * Keeps the page from submitting a form, leaving, or opening anything outside itself.
 * It is never undone, since a handler may act long after the press.
 */
export function guardPage(): void {
  if (isGuarded) return;
  isGuarded = true;
  const disarm = (owner: object, ...names: string[]): void => {
    for (const name of names) {
      // A script's own `function close()` takes the place of the window's, and cannot be deleted.
      if (Object.getOwnPropertyDescriptor(owner, name)?.configurable === false) continue;
      Reflect.set(owner, name, (url: unknown): null => {
        attempts.push(
          name === 'open' ? (URL.parse(String(url), location.href)?.href ?? name) : name,
        );
        return null;
      });
    }
  };
  disarm(HTMLFormElement.prototype, 'submit', 'requestSubmit');
  disarm(History.prototype, 'back', 'forward', 'go');
  disarm(Document.prototype, 'write', 'writeln');
  disarm(window, 'open', 'close', 'alert', 'confirm', 'prompt', 'print');

  const refuse = (event: Event, attempt: string): void => {
    event.preventDefault();
    attempts.push(attempt);
  };
  const onSubmit = (event: Event): void => {
    // The page's own handler could send the fields by script.
    event.stopImmediatePropagation();
    refuse(event, 'submit');
  };
  const onClick = (event: Event): void => {
    const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
    if (link?.matches('[href]:is([download], [target]:not([target=_self]))'))
      refuse(event, link.href);
  };
  // The click of a link that is not in the page reaches no listener of the window.
  HTMLAnchorElement.prototype.click = function (this: HTMLAnchorElement): void {
    if (this.isConnected) HTMLElement.prototype.click.call(this);
    else attempts.push(this.href);
  };
  addEventListener('submit', onSubmit, true);
  addEventListener('click', onClick, true);
  navigation.addEventListener('navigate', (event) => {
    if (!event.hashChange) refuse(event, event.destination.url);
  });
}
