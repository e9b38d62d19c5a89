import { useEventListener } from '@vueuse/core';
import { defineStore } from 'pinia';
import { type Component, shallowRef } from 'vue';
import { markFocusUsed } from './focus';

/** A line in a menu or a picker. */
export interface Choice {
  label: string;
  hint?: string;
  icon?: Component;
  keys?: string;
  run(): unknown;
}

/** The choice that has been made and has not yet run. */
const useHeldChoice = defineStore('held-choice', () => ({ choice: shallowRef<Choice>() }));

function runHeldChoice(): void {
  const held = useHeldChoice();
  const { choice } = held;
  if (!choice) return;
  held.choice = undefined;
  markFocusUsed();
  choice.run();
}

/** Holds a choice while its menu closes, so that whatever the choice opens keeps the focus. */
export function holdChoice(choice: Choice): void {
  runHeldChoice();
  useHeldChoice().choice = choice;
}

/** Call this as the menu hands the focus back. The held choice runs straight afterwards. */
export function releaseChoice(): void {
  setTimeout(runHeldChoice);
}

/** Runs a choice of a picker that is closing now. */
export function runOnceClosed(choice: Choice): void {
  holdChoice(choice);
  releaseChoice();
}

/** A busy browser takes keys and clicks before timers, so the GM's next one would overtake a held choice. */
export function keepChoicesInOrder(): void {
  useEventListener(['keydown', 'pointerdown', 'input'], runHeldChoice, { capture: true });
}

/** Text as a filter compares it, with no case or accents. */
export const plain = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** Whether a text holds what is typed, whatever its case or accents. */
export const holdsTyped = (text: string, typed: string) => plain(text).includes(plain(typed));

/** For a picker: the choices that hold what is typed, those that begin with it first. */
export function narrowing(choices: () => Choice[]): (typed: string) => Promise<Choice[]> {
  return (typed) => {
    const begins = ({ label }: Choice) => Number(plain(label).startsWith(plain(typed)));
    const found = choices().filter(({ label, hint }) => holdsTyped(`${label} ${hint ?? ''}`, typed));
    return Promise.resolve(found.sort((a, b) => begins(b) - begins(a)));
  };
}
