import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterEach, expect, test, vi } from 'vitest';
import { scratchFolder } from '../testing/table';
import { chromePdf } from './chrome';

afterEach(() => vi.unstubAllEnvs());

const textOf = (pdf) => execFileSync('pdftotext', ['-', '-'], { input: pdf, encoding: 'utf8' }).trim();

/** Takes Chrome's place, and gives the folder where temporary files go. */
function standIn(script) {
  const folder = scratchFolder();
  writeFileSync(path.join(folder, 'chrome'), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  mkdirSync(path.join(folder, 'tmp'));
  vi.stubEnv('FOLLOWSPOT_CHROME', path.join(folder, 'chrome'));
  vi.stubEnv('TMPDIR', path.join(folder, 'tmp'));
  return path.join(folder, 'tmp');
}

test('a PDF holds the document alone: no header, no footer, no script and no other file', async () => {
  const other = path.join(scratchFolder(), 'other.txt');
  writeFileSync(other, 'Another file');
  const pdf = await chromePdf(
    `<!doctype html><title>Title</title><p>Café</p><script>document.write('Ran')</script><iframe src="${pathToFileURL(other)}"></iframe>`,
  );
  expect(textOf(pdf)).toBe('Café');
});

test('a browser that is not there is named, with the way out', async () => {
  vi.stubEnv('FOLLOWSPOT_CHROME', path.join(scratchFolder(), 'no-chrome'));
  await expect(chromePdf('<p>Fog')).rejects.toThrow(/no-chrome” could not be started.*FOLLOWSPOT_CHROME/);
});

test.skipIf(process.platform === 'win32')('a browser that makes nothing is a plain failure', async () => {
  const temporary = standIn('exit 0');
  await expect(chromePdf('<p>Fog')).rejects.toThrow('made no PDF');
  expect(readdirSync(temporary)).toEqual([]);
});

test.skipIf(process.platform === 'win32')(
  'a browser that hangs is stopped, and leaves nothing behind',
  async () => {
    const temporary = standIn('exec sleep 600');
    await expect(chromePdf('<p>Fog', 0.2)).rejects.toThrow('not ready after 0.2 seconds');
    expect(readdirSync(temporary)).toEqual([]);
  },
);
