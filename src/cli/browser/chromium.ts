import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { chromium, type Browser, type LaunchOptions } from 'playwright-core';
import { findProgram, installWithApt, isFile, runInstaller } from './system-programs.ts';

const programNames = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

function installedChromium(): string | undefined {
  return findProgram(...programNames) ?? [chromium.executablePath()].find(isFile);
}

function installWithPlaywright(): void {
  console.error('Installing Chromium with Playwright. This is needed only once.');
  const manifest = createRequire(import.meta.url).resolve('playwright-core/package.json');
  const installer = join(dirname(manifest), 'cli.js');
  runInstaller(process.execPath, installer, 'install', '--no-shell', 'chromium');
}

/** Looks at CHROME_PATH, then on PATH, and installs a Chromium if there is none. */
export async function findChromium(): Promise<string> {
  const named = process.env.CHROME_PATH;
  if (named && isFile(named)) return named;
  if (named) throw new Error(`CHROME_PATH names ${named}, which is not a file. Mend or unset it.`);

  if (!installedChromium() && !installWithApt('chromium', 'fonts-noto-core')) {
    installWithPlaywright();
  }
  const found = installedChromium();
  if (found) return found;
  throw new Error('Chromium could not be installed. Install it or Chrome, and set CHROME_PATH.');
}

const disabledFeatures = [
  // For each new window, Chromium draws the address bar's popups in a renderer of their own.
  // That costs up to a second of processor time, though nobody sees them.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup',
  // Chromium heeds only the last such list, so those that Playwright relies on are repeated.
  'AvoidUnnecessaryBeforeUnloadCheckSync,AvoidCorsURLLoaderRestartOnRedirect,PaintHolding',
  'DestroyProfileOnBrowserClose,SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning',
  'HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,OptimizationHints',
  'NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch',
];

export async function chromiumOptions(
  ...switches: string[]
): Promise<{ executablePath: string; args: string[] }> {
  const args = ['--disable-quic', `--disable-features=${disabledFeatures.join(',')}`, ...switches];
  return { executablePath: await findChromium(), args };
}

/** Takes Chromium's windowless build where there is one: a visit costs it a third less. */
export async function launchChromium({ args = [], ...rest }: LaunchOptions = {}): Promise<Browser> {
  const options = await chromiumOptions('--disable-gpu', ...args);
  const shell = process.env.CHROME_PATH ? undefined : findProgram('chromium-headless-shell');
  return chromium.launch({ ...rest, ...options, executablePath: shell ?? options.executablePath });
}
