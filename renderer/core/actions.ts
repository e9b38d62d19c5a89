import { useEventListener } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, onScopeDispose, shallowReactive } from 'vue';
import { useRoute } from 'vue-router';
import type { MenuAction } from '#shared/bridge';
import { inTurn } from './client';
import {
  fieldInFocus,
  keepKeysFree,
  keysAreTaken,
  lettersAreTaken,
  markFocusUsed,
  somethingIsOpen,
  wantsEnter,
} from './focus';
import { host } from './host';
import { keysOf, MOD } from './keys';
import { type Choice, keepChoicesInOrder } from './menu';

/** Something that the GM can do by its key, from the palette, or from the menu bar. */
export interface Action extends Choice {
  /** The keys of `At the table` work on the Run screen alone. */
  group: 'At the table' | 'Go to' | 'Anywhere';
  menu?: MenuAction;
  /** Actions on a run of number keys share one line in the list of keys, which has this label. */
  family?: string;
  /** Its key works even while a dialog is open. */
  urgent?: boolean;
  /** What its key does depends on the screen, so the key waits for the writes before it. Enter always does. */
  waits?: boolean;
  /** It cannot be done just now. It keeps its key, so that a press does not fall through to another action. */
  disabled?: boolean;
}

export const useActions = defineStore('actions', () => {
  const sources = shallowReactive(new Set<() => (Action | false)[]>());
  // A game's actions are offered last, and take over any key that the table also uses.
  const all = computed(() => {
    const offered = [...sources].flatMap((source) => source().filter((action) => action !== false));
    const owners = new Map(offered.map((action) => [action.keys, action]));
    return offered.map((action) =>
      owners.get(action.keys) === action ? action : { ...action, keys: undefined },
    );
  });
  return { sources, all };
});

/** Offers some actions for as long as the calling component lives. A false one is left out. */
export function offerActions(source: () => (Action | false)[]): void {
  const { sources } = useActions();
  sources.add(source);
  onScopeDispose(() => sources.delete(source));
}

export type Key = Omit<Action, 'group'>;

/** Offers keys of the Run screen. */
export function offerKeys(source: () => (Key | false | undefined)[]): void {
  offerActions(() => source().map((key) => (key ? { ...key, group: 'At the table' } : false)));
}

/**
 * Gives a function that ignores new work while earlier work is running. A key that is pressed again before
 * the screen has moved on would otherwise act on what is no longer there.
 */
export function oneAtATime(): <T>(work: () => Promise<T>) => Promise<T | undefined> {
  let busy = false;
  return async (work) => {
    if (busy) return undefined;
    busy = true;
    return work().finally(() => (busy = false));
  };
}

/** In a field that holds text, undo and redo belong to the text. */
const isTextUndo = ({ menu }: Action) =>
  (menu === 'undo' || menu === 'redo') && Boolean(fieldInFocus()?.value);

/** The note editor keeps a history of its own, and takes the event. Any other field leaves it to the browser. */
function undoText(menu: MenuAction): void {
  const inputType = menu === 'undo' ? 'historyUndo' : 'historyRedo';
  const event = new InputEvent('beforeinput', { inputType, bubbles: true, cancelable: true });
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else reaches a field's own undo
  if (document.activeElement?.dispatchEvent(event)) document.execCommand(menu);
}

const runIfEnabled = (action?: Action) => (action?.disabled ? undefined : action?.run());

/** Runs actions from the keyboard and the menu bar. */
export function listenForActions(): void {
  const actions = useActions();
  const route = useRoute();
  keepChoicesInOrder();
  keepKeysFree();

  const actionOn = (keys: string) => actions.all.find((one) => one.keys === keys);

  function pressed(event: KeyboardEvent) {
    const keys = keysOf(event).replace(`${MOD} Y`, `${MOD} Shift Z`);
    const action = actionOn(keys);
    if (!action || event.defaultPrevented || event.isComposing) return;
    if (keys.startsWith(MOD)) {
      if (isTextUndo(action)) return;
    } else if (event.key === 'F1' || event.key === 'F6') {
      if (somethingIsOpen()) return;
    } else if (action.urgent) {
      if (lettersAreTaken() || event.repeat) return;
    } else {
      if (keys === 'Enter' && wantsEnter()) return;
      if (keysAreTaken() || event.repeat || (action.group === 'At the table' && route.name !== 'run')) return;
    }
    event.preventDefault();
    markFocusUsed();
    if (action.waits ?? keys === 'Enter') void inTurn(() => runIfEnabled(actionOn(keys)));
    else runIfEnabled(action);
  }

  useEventListener('keydown', pressed);
  // This listens first, since the button of a menu would otherwise take Enter before the table's action
  // could.
  useEventListener(
    'keydown',
    (event) => {
      if (event.key !== 'Enter' || !document.activeElement?.matches('[aria-haspopup]')) return;
      pressed(event);
      if (event.defaultPrevented) event.stopPropagation();
    },
    { capture: true },
  );

  host.onMenu((menu) => {
    const action = actions.all.find((one) => one.menu === menu);
    if (action && isTextUndo(action)) undoText(menu);
    else runIfEnabled(action);
  });
}
