import { chromium } from '@playwright/test';
import { getChromePath } from 'chrome-launcher';

/** The Chromium or Chrome that is on the machine. */
export const launchBrowser = () =>
  chromium.launch({ executablePath: process.env.FOLLOWSPOT_CHROME ?? getChromePath() });
