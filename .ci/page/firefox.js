// Tries in Firefox what browsers do differently: menus, Back, and saving and opening a file. Takes the address of a studio.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';

const PATIENCE_MILLIS = 90_000;
const studio = process.argv[2];
const downloads = mkdtempSync(join(tmpdir(), 'landwright-'));
const browser = await puppeteer.launch({
  browser: 'firefox',
  executablePath: execFileSync('sh', ['-c', 'command -v firefox-esr || command -v firefox'], { encoding: 'utf8' }).trim(),
  timeout: PATIENCE_MILLIS,
  defaultViewport: { width: 1280, height: 800 },
  extraPrefsFirefox: { 'browser.download.folderList': 2, 'browser.download.dir': downloads, 'browser.download.alwaysOpenPanel': false },
});
const page = await browser.newPage();
const errors = [];
page.on('pageerror', (error) => errors.push(error.message));
page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));

/** Repeats the assertions until they hold. */
async function eventually(assertions) {
  for (const deadline = Date.now() + PATIENCE_MILLIS; ; await pause(100)) {
    try {
      return await assertions();
    } catch (notYet) {
      if (Date.now() > deadline) throw notYet;
    }
  }
}

const query = () => page.evaluate(() => location.search);
const shows = (selector, pattern) =>
  eventually(async () => assert.match(await page.$eval(selector, (element) => element.textContent), pattern));
const isAt = (pattern) => eventually(async () => assert.match(await query(), pattern));
const key = (name) => `[data-key="${name}"]`;

/** A menu forgets letters after a second, which a busy machine can take between two. So this tries again. */
const typeInMenu = (name, letters, value) =>
  eventually(async () => {
    await pause(1100);
    await page.focus(key(name));
    await page.keyboard.type(letters, { delay: 250 });
    assert.equal(await page.$eval(key(name), (menu) => menu.value), value);
  });

async function menus() {
  await typeInMenu('Template', 'ore', 'OreVein');
  await shows('#inspector h2', /^OreVein$/);
  await typeInMenu('Colour by', 'reg', 'region');
  await isAt(/colour=region/);
  await page.click(key('layout summary'));
  await page.select(key('Shape of Locations'), 'hex');
  await shows(key('layout summary'), /hex 48x30/);
  await page.click('h1');
  assert.equal(await page.$('.menu[open]'), null);
}

async function back() {
  await page.keyboard.press('s');
  await isAt(/location=.*see=/);
  const place = await query();
  await page.click(key('Next seed'));
  await isAt(/seed=2/);
  await page.evaluate(() => history.back());
  await eventually(async () => assert.equal(await page.$eval(key('Seed'), (input) => input.value), ''));
  await shows('#inspector', /(Placed|Not) at /);
  assert.equal(await query(), place);
}

async function saveAndOpen() {
  const file = join(downloads, 'save.json');
  await page.goto(`${studio}?view=play`);
  await shows('#play-view h2', /^Tick 0$/);
  await page.click(key('wait 10'));
  await shows('#play-view h2', /^Tick 10$/);
  await page.click(key('Save'));
  await eventually(async () => {
    JSON.parse(readFileSync(file, 'utf8'));
    assert.equal(await page.$('.unsaved'), null);
  });
  await page.click(key('wait 1'));
  await shows('#play-view h2', /^Tick 11$/);
  await (await page.$('#play-view input[type=file]')).uploadFile(file);
  await shows('#question[open]', /not saved/);
  await page.click('#question [value=end]');
  await shows('#play-view h2', /^Tick 10$/);
}

try {
  await page.goto(studio);
  await shows('#inspector h2', /^Seed 1$/);
  for (const step of [menus, back, saveAndOpen]) await step();
  assert.deepEqual(errors, []);
  console.log(`Menus, Back, Save and Open work in ${await browser.version()}`);
} finally {
  await browser.close();
  rmSync(downloads, { recursive: true });
}
