import { counted } from '#shared/words';
import type { CommandHelp } from '../../app/dispatcher';
import { Refusal } from '../../errors/refusal';
import { script } from './script';
import { say, sayJson } from './terminal';

export const newCampaign = (file: string, options: { game: string; name?: string; demo?: boolean }) =>
  script(null, async ({ ask }) => {
    const { path } = await ask('campaign.create', { ...options, path: file });
    const { name, game } = await ask('campaign.status', {});
    await say(`Made “${name}” (${game.name}) at ${path}`);
  });

export const check = (file: string) =>
  script(file, async ({ ask }) => {
    const { records, lines, problems } = await ask('campaign.check', {});
    const checked = `${counted(records, 'record')} and ${counted(lines, 'log line')}`;
    if (problems.length === 0) return say(`Checked ${checked}. All is well.`);
    await say(problems);
    throw new Refusal(
      'storage',
      `Found ${counted(problems.length, 'problem')} in ${checked}. The file was left as it is. Open an earlier copy of it if you have one.`,
    );
  });

export const listCommands = ({ json }: { json?: boolean }) =>
  script(null, ({ dispatcher }) => {
    const commands = dispatcher.commands();
    if (json) return sayJson(commands);
    const width = Math.max(...commands.map(({ name }) => name.length));
    const line = ({ name, help, stable }: CommandHelp) =>
      `${name.padEnd(width)}  ${stable ? 'stable' : 'window'}  ${help}`;
    return say(commands.map(line));
  });
