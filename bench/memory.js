import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { PLAY } from './core.js';
import { median, report } from './figures.js';
import { onRunScreen } from './window.js';

const megabytes = (pid) => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1024;

/** The most that a process has held since it started, which Linux records. Samples can miss it. */
function highWater(pid) {
  const status = `/proc/${pid}/status`;
  return existsSync(status) ? /VmHWM:\s*(\d+)/.exec(readFileSync(status, 'utf8'))[1] / 1024 : 0;
}

/** The resident size of the serving process, with a window open that follows every action. */
export const memory = ({ large }, home) =>
  onRunScreen(home, large, async (_page, server) => {
    const sizes = [];
    for (let action = 1; action <= 10_000; action++) {
      await server.call(...PLAY[action % PLAY.length]);
      if (action % 100 === 0) sizes.push(megabytes(server.child.pid));
    }
    const peak = Math.max(highWater(server.child.pid), ...sizes);
    const [early, late] = [median(sizes.slice(20, 40)), median(sizes.slice(-20))];
    report('Memory on large, peak', `${peak.toFixed(0)} MB`, 'under 200 MB', peak < 200);
    const drift = `${late.toFixed(0)} MB ÷ ${early.toFixed(0)} MB = ${(late / early).toFixed(2)}`;
    report('Memory, last 2,000 of 10,000 actions ÷ second 2,000', drift, 'at most 1.1', late / early <= 1.1);
  });
