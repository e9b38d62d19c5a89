import { computed, ref } from 'vue';
import type { CharacterSheet, ThreatSheet } from '#shared/games/carrington/sheets';
import type { Board } from '#shared/games/carrington/views';
import { act, useRead } from '../../app/client';
import { useView } from '../../app/view';
import type { Choice } from '../../ui/menu';

/** While this is set, the number keys pick who goes next. */
export const passing = ref(false);

let lastPick: Promise<unknown> = Promise.resolve();
export const pickNext = (id: string) => (lastPick = act('carrington.pick', { id }));
/** Keys can outrun the spotlight, and a roll must be for whoever was picked just before it. */
export const picked = () => lastPick;

/** The conflict on stage, less its secrets while someone is looking. */
export function useBoard() {
  const [board, view] = [useRead('carrington.board'), useView()];
  return computed((): Board | undefined => {
    if (!board.value || !view.veiled) return board.value;
    const { characters, threats, goals } = board.value;
    return {
      ...board.value,
      characters: characters.filter(({ concealed }) => !concealed),
      threats: threats.filter(({ concealed }) => !concealed),
      goals: goals.filter(({ hidden }) => !hidden),
      fled: [],
      advice: null,
    };
  });
}

export const castOf = (board?: Board) => (board ? [...board.characters, ...board.threats] : []);

export const setByHand = (id: string, sheet: Partial<CharacterSheet> | Partial<ThreatSheet>) =>
  act('cast.update', { id, sheet });

/** A picker hands the focus back to its button, where Enter would open it again and not roll. */
export function freeKeys(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

const plain = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** For a picker: the choices that hold what is typed, those that begin with it first. */
export function narrowing(choices: () => Choice[]): (typed: string) => Promise<Choice[]> {
  return (typed) => {
    const begins = ({ label }: Choice) => Number(plain(label).startsWith(plain(typed)));
    const found = choices().filter(({ label, hint }) =>
      plain(`${label} ${hint ?? ''}`).includes(plain(typed)),
    );
    return Promise.resolve(found.sort((a, b) => begins(b) - begins(a)).map(thenFreeKeys));
  };
}

export const thenFreeKeys = (choice: Choice): Choice => ({
  ...choice,
  run() {
    freeKeys();
    return choice.run();
  },
});
