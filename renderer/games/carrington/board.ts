import { computed, ref } from 'vue';
import type { CharacterSheet, ThreatSheet } from '#shared/games/carrington/sheets';
import type { Board } from '#shared/games/carrington/views';
import { useRead } from '../../app/client';
import { editingSheet, type Place } from '../../app/edits';
import { useView } from '../../app/view';

/** While this is set, the number keys pick who goes next. */
export const passing = ref(false);

export const [addingGoal, addingThreat] = [ref(false), ref(false)];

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

export const editSheet = (id: string) => editingSheet<CharacterSheet & ThreatSheet>(id);
export const setByHand = (id: string, fields: Parameters<Place<CharacterSheet & ThreatSheet>['patch']>[0]) =>
  editSheet(id).patch(fields);
