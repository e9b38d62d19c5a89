import type { Named } from '#shared/records';
import { useRead } from '../../app/client';

export const useBoard = () => useRead('fayrewood.board');

export const dieName = (sides: number): string => (sides ? `d${sides}` : 'no die');

/** `#2` for `Wolves #2`, where the group is named beside it. */
export const shortName = (member: Named, group: Named): string => member.name.replace(`${group.name} #`, '#');
