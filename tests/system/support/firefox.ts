import { launch, type Browser } from 'puppeteer-core';
import { expect, onTestFinished } from 'vitest';
import { findProgram } from '#audit/chromium.ts';
import { afterFile } from '../../support/clean-up.ts';
import { sharedSite } from '../../support/site.ts';
import { deadEndProxy } from './ports.ts';

const patienceMs = 120_000;

/** Firefox reaches loopback directly. Everything else goes to the proxy. */
async function loopbackOnly() {
  const port = await deadEndProxy();
  return {
    'network.proxy.type': 1,
    'network.proxy.http': '127.0.0.1',
    'network.proxy.http_port': port,
    'network.proxy.ssl': '127.0.0.1',
    'network.proxy.ssl_port': port,
    'network.proxy.failover_direct': false,
    'network.proxy.allow_bypass': false,
    'network.dns.disabled': true,
    'network.trr.mode': 5,
  };
}

async function startFirefox() {
  const started = await launch({
    browser: 'firefox',
    executablePath: findProgram('firefox-esr'),
    extraPrefsFirefox: await loopbackOnly(),
    timeout: patienceMs,
  });
  afterFile(() => started.close());
  return started;
}

let browser: Promise<Browser> | undefined;

/** Opens a page of the shared site in Firefox. Any error in the page fails the test. */
export async function visitInFirefox(path: string, { width = 1280 } = {}) {
  const page = await (await (browser ??= startFirefox())).newPage();
  const errors: string[] = [];
  // Firefox reports each violation of the content security policy as a page error.
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('console', (message) => {
    if (message.type() === 'error') errors.push(message.text());
  });
  onTestFinished(async () => {
    await page.close();
    expect(errors, `Errors in Firefox, on a visit to ${path}`).toEqual([]);
  });

  page.setDefaultTimeout(patienceMs);
  await page.setViewport({ width, height: 800 });
  await page.goto(sharedSite.url + path);
  await page.waitForSelector('html[data-hydrated]');
  return page;
}
