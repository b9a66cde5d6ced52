import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, onTestFinished } from 'vitest';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 640, height: 360 } };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM_PATH || onPath.find(existsSync);
  if (!found) throw new Error('There is no Chromium on PATH. Install it, or set CHROMIUM_PATH.');
  return found;
}

const browser = await chromium.launch({ executablePath: findChromium() });
afterAll(() => browser.close());

/** A tab with storage of its own, which closes when the test ends. */
export async function newPage(options = DESKTOP) {
  const context = await browser.newContext(options);
  onTestFinished(() => context.close());
  return context.newPage();
}
