import type { Backup, BackupReason } from './backups';
import { counted } from './words';

const REASONS: Record<BackupReason, string> = {
  opening: 'On opening',
  play: 'During play',
  session: 'At the end of a session',
  closing: 'On closing',
  migration: 'Before an upgrade',
  restore: 'Before a restore',
  outside: 'After a change from outside',
  rescue: 'Rescued, with every action',
};

/** A backup as the window, the command line and a refusal describe it. */
export function backupWords({ at, reason, records, lines }: Backup) {
  const { cast = 0, scene = 0, list = 0, note = 0, session = 0 } = records;
  return {
    when: new Date(at).toLocaleString('en-GB', { dateStyle: 'long', timeStyle: 'short' }),
    why: REASONS[reason],
    holds: [
      counted(session, 'session'),
      `${cast} in the cast`,
      counted(scene, 'scene'),
      counted(list, 'list'),
      counted(note, 'note'),
      counted(lines, 'log line'),
    ].join(', '),
  };
}

export const overwrittenWords = (file: string, byAnotherCampaign: boolean) =>
  byAnotherCampaign
    ? `“${file}” was overwritten with a different campaign, which you are now seeing.`
    : `“${file}” was overwritten by another program, perhaps a sync client, and lacks your latest actions.`;
