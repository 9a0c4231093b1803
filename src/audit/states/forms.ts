import type { Locator, Page, Route } from 'playwright-core';
import { sendFormPath, type ContactMessage } from '#schema/email-provider.ts';
import { knownPaths } from '../urls.ts';
import { openDetails, widget, type State } from './state.ts';

export const message: ContactMessage = {
  to_name: 'Accessibility audit',
  subject: 'A test that is never sent',
  to_email: 'audit@example.com',
  phone: '+234 000 000 0000',
  message: 'The audit answers this message itself.',
};

const formState = { marker: widget('contact-form'), reach: 'fixed' } as const;

const formOn = (page: Page): Locator => page.locator(widget('contact-form')).first();

async function submit(page: Page, outcome: string): Promise<void> {
  await formOn(page).locator('[type=submit]:enabled').press('Enter');
  await page.locator(outcome).first().waitFor();
}

type Answer = (route: Route) => unknown;

const headers = { 'access-control-allow-origin': '*' };
const accept: Answer = (route) => route.fulfill({ headers, body: 'OK' });
const refuse: Answer = (route) => route.fulfill({ headers, status: 503, body: 'Unavailable' });
const hang: Answer = () => undefined;

/** The e-mail call is answered here, and never passed on. */
async function send(page: Page, outcome: string, answer: Answer): Promise<void> {
  // The provider's URL and the local inbox's both end this way.
  await page.route(`**${sendFormPath}`, answer);
  for (const [name, value] of Object.entries(message)) {
    await formOn(page).locator(`[name=${name}]`).fill(value);
  }
  await submit(page, outcome);
}

const restoreButton = '[data-restore]';
const sendingButton = '[type=submit][aria-disabled=true]';

export const formStates: State[] = [
  { ...formState, name: 'form-invalid', enter: (page) => submit(page, '[aria-invalid=true]') },
  {
    ...formState,
    name: 'form-sending',
    enter: (page) => send(page, sendingButton, hang),
  },
  { ...formState, name: 'form-failed', enter: (page) => send(page, restoreButton, refuse) },
  {
    ...formState,
    name: 'form-restored',
    async enter(page: Page): Promise<void> {
      await send(page, restoreButton, refuse);
      await page.locator(restoreButton).first().press('Enter');
      await page.locator(restoreButton).first().waitFor({ state: 'detached' });
    },
  },
  {
    ...formState,
    name: 'form-kept',
    async enter(page: Page): Promise<void> {
      await send(page, restoreButton, refuse);
      await send(page, `:nth-match(${restoreButton}, 2)`, refuse);
    },
  },
  {
    ...formState,
    name: 'form-left',
    async enter(page: Page): Promise<void> {
      let hold = hang;
      const held = new Promise<Route>((resolve) => (hold = resolve));
      await send(page, sendingButton, hold);
      // The form's last link leads to the privacy policy, which has no form.
      await formOn(page).locator('a').last().press('Enter');
      await formOn(page).waitFor({ state: 'detached' });
      await (await held).abort();
      await page.locator(widget('send-notice')).waitFor();
    },
  },
  {
    ...formState,
    name: 'form-sent',
    enter: (page) => send(page, widget('thanks'), accept),
  },
  {
    ...formState,
    name: 'form-subject-offered',
    async enter(page: Page): Promise<void> {
      await formOn(page).locator('[name=subject]').fill(message.subject);
      await page.goto(new URL('?subject=Another+subject', page.url()).href);
      await formOn(page).locator('button:has(bdi)').waitFor();
    },
  },
  {
    name: 'form-disclosure',
    marker: widget('form-disclosure'),
    optional: true,
    reach: 'fixed',
    async enter(page: Page): Promise<void> {
      const disclosure = page.locator(widget('form-disclosure'));
      await openDetails(disclosure);
      await disclosure.locator('form').waitFor();
    },
  },
];

const search = widget('search');
const searchState = { marker: search, reach: 'fixed' } as const;

async function ask(page: Page, query: string, outcome: string): Promise<void> {
  const field = page.locator(`${search} [type=search]`);
  await field.fill(query);
  await field.press('Enter');
  await page.locator(`${search} ${outcome}`).first().waitFor();
}

/** Words that the site is sure to have, whatever its language and its content. */
function nameOfAPage(page: Page): Promise<string> {
  return page.locator(`main a[href$="${knownPaths.training}"]`).first().innerText();
}

export const searchStates: State[] = [
  {
    ...searchState,
    name: 'search-results',
    enter: async (page) => ask(page, await nameOfAPage(page), 'ol > li'),
  },
  {
    ...searchState,
    name: 'search-empty',
    enter: (page) => ask(page, 'zzqxjv', 'output bdi'),
  },
  {
    ...searchState,
    name: 'search-failed',
    async enter(page: Page): Promise<void> {
      await page.route('**/*', (route) => route.abort());
      await ask(page, 'zzqxjv', '> button');
    },
  },
];
