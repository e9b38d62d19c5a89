import { computed } from 'vue';
import type { Board } from '#shared/games/fayrewood/views';
import { type Action, offerActions } from '../../app/actions';
import { useRead } from '../../app/client';
import { useView } from '../../app/view';

const inSight = <Item extends { concealed: boolean }>(items: Item[]) =>
  items.filter(({ concealed }) => !concealed);

/** The board, less whatever names someone hidden while the players are looking. */
export function useBoard() {
  const [view, whole] = [useView(), useRead('fayrewood.board')];
  return computed((): Board | undefined => {
    if (!whole.value || !view.veiled) return whole.value;
    const { ladder, fighters, conflict } = whole.value;
    return {
      ladder,
      fighters: inSight(fighters).map((fighter) => ({ ...fighter, rows: inSight(fighter.rows) })),
      conflict: conflict && {
        ...conflict,
        clashes: conflict.clashes.filter(({ lead }) => !lead.concealed),
        later: inSight(conflict.later),
        blows: inSight(conflict.blows),
      },
    };
  });
}

export type Key = Omit<Action, 'group'>;

/** Keys of the Run screen, for as long as the calling component lives. */
export function offerKeys(source: () => (Key | false | undefined)[]): void {
  offerActions(() => source().map((key) => (key ? { ...key, group: 'At the table' } : false)));
}

/** Hands the keys back to the table, from a field or from the button of a menu. */
export function releaseFocus(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/** A key that is pressed again before the screen has moved on would act on what is no longer there. */
export function oneAtATime(): (work: () => Promise<unknown>) => Promise<void> {
  let busy = false;
  return async (work) => {
    if (busy) return;
    busy = true;
    await work();
    busy = false;
  };
}

export const dieName = (sides: number): string => (sides ? `d${sides}` : 'no die');
