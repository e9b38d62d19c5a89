// Draws build/icon.svg as the PNG from which electron-builder makes each system's icon.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { root } from '../bin/runtime.js';
import { launchBrowser } from './browser.js';

const browser = await launchBrowser();
const page = await browser.newPage({ viewport: { width: 1024, height: 1024 } });
await page.setContent(`<body style="margin: 0">${readFileSync(path.join(root, 'build/icon.svg'), 'utf8')}`);
await page.screenshot({ path: path.join(root, 'build/icon.png'), omitBackground: true });
await browser.close();
