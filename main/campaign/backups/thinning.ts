import type { Backup } from '#shared/backups';

const DAY = 86_400_000;
const LATEST = 10;
const LATEST_IN_PLAY = 3;
/** Of the latest so many days, weeks and months that have any backup, each keeps its last. */
const PERIODS = [
  { length: DAY, count: 7 },
  { length: 7 * DAY, count: 5 },
  { length: 30 * DAY, count: 12 },
];

/** These may come every few minutes, and must not crowd out the rest. */
export const isRoutine = ({ reason }: Pick<Backup, 'reason'>) => reason === 'play' || reason === 'outside';

/**
 * The backups to keep, of one file's, latest first. Only periods that have a backup are counted,
 * so neither a year on the shelf nor a wrong clock costs any.
 */
export function worthKeeping<B extends Pick<Backup, 'at' | 'reason'>>(backups: B[]): Set<B> {
  const lastOfEach = PERIODS.flatMap(({ length, count }) =>
    [...Map.groupBy(backups, ({ at }) => Math.floor(at / length)).values()]
      .slice(0, count)
      .flatMap((period) => period.slice(0, 1)),
  );
  return new Set([
    ...backups.filter((one) => !isRoutine(one)).slice(0, LATEST),
    ...backups.filter(isRoutine).slice(0, LATEST_IN_PLAY),
    ...lastOfEach,
  ]);
}
