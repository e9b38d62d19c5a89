import { ArrowRight, ChevronsUp, Dices, Gavel, PenLine, Plus, Replace, Spade, X } from '@lucide/vue';
import { useRouter } from 'vue-router';
import { cardFace } from '#shared/table/card-faces';
import { type Action, offerActions } from '../../app/actions';
import { act } from '../../app/client';
import { useOpenNew } from '../../app/selection';
import { usePlay } from './play';

export function useNewAdventure(): () => Promise<void> {
  const openNew = useOpenNew('adventures');
  return () => openNew(act('world-vs-hero.addAdventure', { name: 'New adventure' }));
}

export function offerPlayActions(): void {
  const [play, router, newAdventure] = [usePlay(), useRouter(), useNewAdventure()];
  const opens = (what: typeof play.asked.value) => async () => {
    await router.push({ name: 'run' });
    play.asked.value = what;
  };

  offerActions(() => {
    const table = play.table.value;
    const actions: Omit<Action, 'group'>[] = [
      ...(table?.tableau ?? []).map(({ card }, index) => ({
        label: `Pick ${cardFace(card).short}`,
        icon: Spade,
        keys: String(index + 1),
        family: `Pick a card, or raise with it`,
        run: () => play.touch(card),
      })),
      { label: 'Raise one more level', icon: ChevronsUp, keys: 'U', run: () => play.cycle('level') },
      { label: 'Use another hero or ability', icon: Replace, keys: 'O', run: () => play.cycle('opening') },
      // The Roll button takes this over once it shows. A quick hand can get here first.
      { label: 'Roll', icon: Dices, keys: 'Enter', run: () => play.roll({}) },
      { label: 'Put the card back', icon: X, keys: 'Escape', run: play.clear },
      { label: 'Write the last scene', icon: PenLine, keys: 'S', run: opens('text') },
      { label: 'Dispute the last scene', icon: Gavel, keys: 'D', run: opens('dispute') },
      { label: 'Open the next round', icon: ArrowRight, keys: 'N', run: opens('round') },
    ];
    return [
      ...(table ? actions : []).map((action): Action => ({ ...action, group: 'At the table' })),
      { group: 'Anywhere', label: 'New adventure', icon: Plus, run: newAdventure },
    ];
  });
}
