import { type Component, inject, type InjectionKey, provide } from 'vue';

const SHEET: InjectionKey<Component | undefined> = Symbol('sheet');

/** The frame hands down the game's part of a cast card, so that the table need not know the games. */
export const provideGameSheet = (sheet: Component | undefined) => provide(SHEET, sheet);
export const useGameSheet = () => inject(SHEET, undefined);
