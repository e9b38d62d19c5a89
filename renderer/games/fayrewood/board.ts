import type { Named } from '#shared/records';
import { useRead } from '../../core/client';

export const useBoard = () => useRead('fayrewood.board');

/** `#2` for `Wolves #2`, where the group is named beside it. */
export const shortName = (member: Named, group: Named): string => member.name.replace(`${group.name} #`, '#');
