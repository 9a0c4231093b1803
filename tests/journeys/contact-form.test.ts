import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { contactFields, messageByteLimit } from '#schema/email-provider.ts';
import { expectAccessible } from '#tests/support/accessibility.ts';
import {
  blank,
  contactForm,
  expectFocus,
  failedRequest,
  failureText,
  message,
  visitForm,
} from '#tests/support/contact-form.ts';
import { inboxMessages } from '#tests/support/site.ts';
import { outsideRequests, visit } from '#tests/support/visit.ts';

describe('the form at rest', () => {
  test('has five required fields with their types, placeholders and autofill', async () => {
    const form = contactForm(await visit('/contact'));
    const fields = await form.root
      .getByRole('textbox')
      .evaluateAll((controls: HTMLInputElement[]) =>
        controls.map((each) => [
          each.name,
          each.type,
          each.required,
          each.autocomplete,
          each.placeholder,
        ]),
      );
    expect(fields).toEqual([
      ['to_name', 'text', true, 'name', expect.stringMatching(/\w+ \w+/)],
      ['subject', 'text', true, '', 'Inquiry'],
      ['to_email', 'email', true, 'email', expect.stringContaining('@example.com')],
      ['phone', 'tel', true, 'tel', expect.stringMatching(/^\+\d/)],
      ['message', 'textarea', true, '', 'Type in Your Message'],
    ]);
    expect(await form.root.getByRole('link', { name: 'Privacy Policy' }).getAttribute('href')).toBe(
      '/privacy',
    );
  });

  test.each(['/', '/contact', '/pentest'])(
    'with scripts off, %s offers phone, e-mail and WhatsApp, and Enter sends nothing',
    async (path) => {
      const page = await visit(path, { javaScriptEnabled: false });
      const form = contactForm(page);
      const ways = {
        Phone: /^tel:\+\d+$/,
        'E-mail': /^mailto:/,
        WhatsApp: /^https:\/\/wa\.me\/\d+$/,
      };
      for (const [name, address] of Object.entries(ways)) {
        const link = page.locator('#contact-form-id').getByRole('link', { name });
        expect(await link.getAttribute('href')).toMatch(address);
      }
      await form.root.getByText('Submit needs JavaScript').waitFor();
      expect(await form.submit.isDisabled()).toBe(true);
      expect(await form.root.getAttribute('method')).toBe('post');

      await form.fill();
      await form.field('phone').press('Enter');
      await expect.poll(form.values).toEqual(message);
      expect(new URL(page.url()).search).toBe('');
    },
  );
});

describe('correcting it', () => {
  test('a visitor with only a keyboard corrects the form, sends it and closes the thanks', async () => {
    const { page, form, provider } = await visitForm();
    await form.field('to_name').focus();
    await page.keyboard.press('Enter');
    await expectFocus(form.summary);
    expect(await form.summary.getByRole('link').allInnerTexts()).toEqual([
      'Enter your full name',
      'Enter a subject',
      'Enter your email address',
      'Enter your phone number',
      'Enter your comment or message',
    ]);
    await expectAccessible(page);

    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    for (const field of contactFields) {
      await expectFocus(form.field(field));
      await page.keyboard.type(message[field]);
      await page.keyboard.press('Tab');
    }
    expect(await form.summary.count()).toBe(0);
    await expectFocus(form.submit);
    await page.keyboard.press('Space');
    await provider.answer();

    await form.thanks.getByText('We will be in touch shortly.').waitFor();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await expectFocus(form.submit);
    await expect.poll(form.values).toEqual(blank);
    expect(provider.posts).toMatchObject([message]);
  });

  test('a bad address and a blank name are each explained beside their field', async () => {
    const { form, provider } = await visitForm();
    await form.send({ ...message, to_name: '   ', to_email: 'visitor.example.com' });
    const explained = await form.root
      .locator('[aria-invalid="true"]')
      .evaluateAll((controls) =>
        controls.map(
          (each) => document.getElementById(each.getAttribute('aria-describedby')!)?.innerText,
        ),
      );
    expect(explained).toEqual([
      'Enter your full name',
      'Enter an email address in the form name@example.com',
    ]);
    await form.summary.getByRole('link', { name: 'Enter an email address' }).click();
    await expectFocus(form.field('to_email'));
    expect(provider.posts).toEqual([]);
  });

  test('a message of 50 KB is sent, and one byte more is refused first and kept', async () => {
    const { form, provider } = await visitForm();
    const others = Buffer.byteLength(Object.values({ ...message, message: '' }).join(''));
    const longest = 'ẹ'.repeat(10_000) + 'a'.repeat(messageByteLimit - others - 30_000);
    await form.send({ ...message, message: `${longest}a` });
    await form.summary.getByRole('link', { name: 'too long to send' }).waitFor();
    await expect.poll(form.values).toEqual({ ...message, message: `${longest}a` });

    await form.send({ message: longest });
    await provider.received();
    expect(provider.posts).toMatchObject([{ message: longest }]);
  });
});

describe('sending it', () => {
  test('the local inbox gets markup, placeholders and line breaks exactly as typed', async () => {
    const page = await visit('/contact');
    const form = contactForm(page);
    const awkward = "O'Brien & <b>A/B</b> {{x}} $t(a.b) </script>";
    const sent = { ...message, subject: randomUUID(), message: `${awkward}\nمرحبا` };
    await form.send(sent);
    await form.thanks.waitFor();
    expect(inboxMessages().filter(({ subject }) => subject === sent.subject)).toMatchObject([
      { ...sent, message: `${awkward}\r\nمرحبا` },
    ]);
    expect(outsideRequests(page)).toEqual([]);
  });

  test('local, international and foreign phone numbers are sent unchanged', async () => {
    const { page, form, provider } = await visitForm();
    const phones = ['0913 123 4567', '+234 (0) 803-123-4567', '+44 20 7946 0000 ext. 12'];
    for (const phone of phones) {
      await form.send({ ...message, phone });
      await provider.answer();
      await form.thanks.press('Escape');
      await page.getByRole('dialog').waitFor({ state: 'detached' });
    }
    expect(provider.posts.map(({ phone }) => phone)).toEqual(phones);
  });

  test('a name composed through an input method is sent unchanged', async () => {
    const { page, form, provider } = await visitForm();
    const name = 'Ọláolúwa'.normalize('NFD');
    await form.field('to_name').focus();
    const browser = await page.context().newCDPSession(page);
    for (const text of ['O', 'Ọl', 'Ọlá']) {
      const caret = { selectionStart: text.length, selectionEnd: text.length };
      await browser.send('Input.imeSetComposition', { text, ...caret });
    }
    await browser.send('Input.insertText', { text: name });
    await form.send({ ...message, to_name: undefined });
    await provider.received();
    expect(provider.posts).toMatchObject([{ to_name: name }]);
  });

  test('on a slow line a double click and Enter make one request, and the wait is announced', async () => {
    const { page, form, provider } = await visitForm();
    await form.fill();
    await form.submit.dblclick();
    await form.root.getByRole('status').getByText('Sending your message…').waitFor();
    expect(await form.submit.isDisabled()).toBe(true);
    await expectFocus(form.submit);
    await page.keyboard.press('Enter');
    await form.field('phone').press('Enter');
    expect(await form.root.locator(':is(input, textarea):disabled').count()).toBe(0);
    await expectAccessible(page);

    await provider.answer();
    await form.thanks.waitFor();
    expect(provider.posts).toHaveLength(1);
  });

  test('a static host that answers 200 to anything is not taken for the inbox', async () => {
    const { form, provider } = await visitForm();
    await form.send();
    await provider.answer([200, '<!doctype html><title>Home</title>']);
    expect(await form.alert.innerText()).toBe(failureText);
  });
});

describe('the thanks', () => {
  test('close in place on a press outside, and give the focus back', async () => {
    const { page, form, provider } = await visitForm();
    await form.send();
    await provider.answer();
    await form.thanks.getByText('We will be in touch shortly.').click();
    await page.mouse.click(5, 400);
    await expectFocus(form.submit);
    expect(await form.thanks.count()).toBe(0);
    expect(new URL(page.url()).pathname).toBe('/contact');
  });

  test.each(['/contact', '/'])('on %s, the close button leads to the home page', async (path) => {
    const { page, form, provider } = await visitForm(path);
    await form.send();
    await provider.answer();
    await form.thanks.getByRole('link', { name: 'Close' }).click();
    await page.waitForURL(({ pathname }) => pathname === '/');
    await expectFocus(page.getByRole('heading', { level: 1 }));
    expect(await form.thanks.count()).toBe(0);
  });
});

describe('a failure', () => {
  const expectedErrors = [failedRequest];

  test('clears the fields, and the keyboard alone restores the message and sends it again', async () => {
    const { page, form, provider } = await visitForm('/contact', { expectedErrors });
    await form.fill();
    await form.field('phone').press('Enter');
    await provider.answer([503, 'Unavailable']);
    expect(await form.alert.innerText()).toBe(failureText);
    await expect.poll(form.values).toEqual(blank);
    await expectAccessible(page);

    await page.keyboard.press('Tab');
    await expectFocus(form.restore);
    await page.keyboard.press('Enter');
    await expect.poll(form.values).toEqual(message);
    await expectFocus(form.field('to_name'));
    expect(await form.root.getByRole('status').innerText()).toBe(
      'Your message is back in the form.',
    );
    expect(await form.alert.count()).toBe(0);
    await expectAccessible(page);

    await page.keyboard.press('Enter');
    await provider.answer();
    await form.thanks.waitFor();
    expect(provider.posts).toMatchObject([message, message]);
  });

  test('offers the whole message as an e-mail and as a chat, and fits 320 px', async () => {
    const { page, form, provider } = await visitForm('/contact', {
      expectedErrors,
      width: 320,
      colorScheme: 'dark',
    });
    const sent = { ...message, subject: 'R&D? 100% + #1' };
    await form.send(sent);
    await provider.answer('drop');
    for (const name of ['Send it by e-mail', 'Send it on WhatsApp']) {
      const address = await form.root.getByRole('link', { name }).getAttribute('href');
      const carried = [...new URL(address!).searchParams.values()].join('\n');
      for (const value of Object.values(sent)) expect(carried).toContain(value);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await expectAccessible(page);
  });

  test('comes after 30 seconds with no answer, resends nothing, and gives way to a late yes', async () => {
    const { page, form, provider } = await visitForm('/contact', {
      before: ({ clock }) => clock.install(),
    });
    await form.fill();
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
    await form.submit.click();
    await provider.received();
    await page.clock.fastForward(29_999);
    expect(await form.submit.isDisabled()).toBe(true);
    await page.clock.fastForward(1);
    await page.clock.resume();
    expect(await form.alert.innerText()).toContain(failureText);
    expect(await form.alert.innerText()).toContain('may still arrive');
    await form.restore.waitFor();

    await page.clock.fastForward(600_000);
    await provider.answer();
    await form.alert.getByText('Thank you for contacting us.').waitFor();
    expect(await form.restore.count()).toBe(0);
    expect(provider.posts).toHaveLength(1);
  });
});
