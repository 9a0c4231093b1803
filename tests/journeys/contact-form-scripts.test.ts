import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { expectAccessible } from '#tests/support/accessibility.ts';
import {
  blank,
  contactForm,
  failedRequest,
  failureText,
  message,
  visitForm,
} from '#tests/support/contact-form.ts';
import { savingData } from '#tests/support/network.ts';
import { hydrated } from '#tests/support/visit.ts';

const scripts = '**/*.js';

/** Holds every script back until the function that it returns is called. */
async function holdScripts(page: Page) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(scripts, (route) => released.then(() => route.continue()));
  return async () => {
    release();
    await hydrated(page);
  };
}

describe('while the scripts are late', () => {
  test('Submit waits and says so, and what was typed meanwhile is sent', async () => {
    const { page, form, provider } = await visitForm('/privacy');
    const release = await holdScripts(page);
    await page.goto(new URL('/contact?subject=Training', page.url()).href, { waitUntil: 'commit' });
    await form.fill();
    await form.field('phone').press('Enter');
    await form.root.getByText('Submit will work once').waitFor();
    expect(await form.submit.isDisabled()).toBe(true);

    await release();
    await form.root.getByText('Submit will work once').waitFor({ state: 'hidden' });
    await form.submit.click();
    await provider.received();
    expect(provider.posts).toMatchObject([message]);
  });

  test('typing over an earlier draft loses neither', async () => {
    const { page, form } = await visitForm();
    await form.fill();
    const release = await holdScripts(page);
    await page.reload({ waitUntil: 'commit' });
    await form.fill({ message: 'Typed early' });
    await release();
    await expect.poll(form.values).toEqual({ ...message, message: 'Typed early' });
    await form.restore.click();
    await expect.poll(form.values).toEqual(message);
  });

  test("the home page's disclosure opens, and its form follows", async () => {
    const { page } = await visitForm('/privacy');
    const release = await holdScripts(page);
    await page.goto(new URL('/', page.url()).href, { waitUntil: 'commit' });
    await page.getByText('Write to us from here').click();
    await page.getByRole('link', { name: 'See other ways to reach us' }).waitFor();
    await release();
    await expect.poll(contactForm(page, 'Quick contact form').values).toEqual(blank);
  });
});

test('when the scripts never come, a note says so, and a reload that brings them keeps the text', async () => {
  const { page, form } = await visitForm('/contact', {
    before: (blankPage) => blankPage.route(scripts, (route) => route.abort()),
    waitForHydration: false,
    expectedErrors: [failedRequest],
  });
  await form.root.getByText('Submit needs JavaScript').waitFor();
  await form.fill();
  await page.unroute(scripts);
  await page.reload();
  await expect.poll(form.values).toEqual(message);
});

describe('the code that sends and thanks', () => {
  const watchScripts = (page: Page) => {
    const asked: string[] = [];
    page.on(
      'request',
      (request) => request.resourceType() === 'script' && asked.push(request.url()),
    );
    return asked;
  };

  test('loads when a field first has the focus', async () => {
    const { page, form } = await visitForm();
    const asked = watchScripts(page);
    await form.field('to_name').focus();
    await expect.poll(() => asked.length).toBeGreaterThanOrEqual(2);
  });

  test('waits for Submit when the visitor saves data', async () => {
    const { page, form, provider } = await visitForm('/contact', {
      before: savingData,
      waitForHydration: false,
    });
    await form.field('to_name').focus();
    await hydrated(page);
    const asked = watchScripts(page);
    await form.fill();
    expect(asked).toEqual([]);
    await form.submit.click();
    await provider.answer();
    await form.thanks.waitFor();
    expect(provider.posts[0]).toHaveProperty('lib_version');
  });

  test('is not needed after a redeployment: the message goes, and the page gives thanks', async () => {
    const { page, form, provider } = await visitForm('/contact', {
      expectedErrors: [failedRequest],
    });
    await page.route(scripts, (route) => route.fulfill({ status: 404 }));
    await form.send();
    await provider.answer();
    expect(await form.alert.innerText()).toMatch(
      /^Thank you for contacting us\.\s+We will be in touch shortly\.$/,
    );
    await expect.poll(form.values).toEqual(blank);
    await expectAccessible(page);
    expect(provider.posts).toMatchObject([message]);
  });

  test('is not waited for without end', async () => {
    const { page, form, provider } = await visitForm('/contact', {
      before: ({ clock }) => clock.install(),
    });
    await holdScripts(page);
    await form.send();
    await page.clock.fastForward(5000);
    await provider.answer();
    expect(await form.alert.innerText()).toContain('Thank you for contacting us.');
  });
});

test('a send with no connection fails, and works once the network is back', async () => {
  const { page, form, provider } = await visitForm('/contact', { expectedErrors: [failedRequest] });
  await page.route('**', (route) => route.abort('internetdisconnected'));
  await form.send();
  expect(await form.alert.innerText()).toContain(failureText);

  await page.unroute('**');
  await form.restore.click();
  await form.submit.click();
  await provider.answer();
  await page.getByText('Thank you for contacting us.').waitFor();
  expect(provider.posts).toMatchObject([message]);
});
