import { useEventListener } from '@vueuse/core';
import { DOUBLE_PRESS } from '#shared/limits';
import { useOutbox } from '../core/outbox';

/** How far the pointer may slip between two clicks, in pixels. */
const SLIP = 6;
/** Controls on which every press counts. Any other says so with `data-repeats`. */
const REPEATS = '[data-repeats], [role=slider], [type=checkbox], [type=radio]';

function controlOf({ target }: Event): Element | null {
  if (!(target instanceof Element)) return null;
  return target.closest(REPEATS) ?? target.closest('label')?.control ?? target;
}

/**
 * Ignores an Enter or a click that only repeats the last one, if that one did something to the campaign.
 * By then the same key or the same spot may start the next play, or make a second thing.
 * Any other key, a click elsewhere, a dropped file or a short pause makes the next press a new one.
 */
export function ignoreSecondPresses(): void {
  const outbox = useOutbox();
  /**
   * Enter at the table always takes a step in the outbox, and may move play on with no write, so steps count
   * too.
   */
  const doneBy = (event: Event) => outbox.writes + (event instanceof KeyboardEvent ? outbox.steps : 0);
  let first: { event: Event; control: Element | null; done: number } | undefined;

  function pressed(event: Event, alike: boolean, held = false) {
    const control = controlOf(event);
    if (first && alike && doneBy(event) > first.done) {
      const soon = held || event.timeStamp - first.event.timeStamp < DOUBLE_PRESS || outbox.unfinished > 0;
      if (soon && !(control === first.control && control?.matches(REPEATS))) {
        event.preventDefault();
        event.stopImmediatePropagation();
        return;
      }
    }
    first = { event, control, done: doneBy(event) };
  }

  useEventListener(
    'keydown',
    (event) => {
      if (event.key !== 'Enter' || event.ctrlKey || event.metaKey || event.isComposing) {
        first = undefined;
        return;
      }
      // In a box of text a second Enter is harmless: it makes a line, goes to the next cell, or sends what
      // the first press has already emptied.
      const inText = controlOf(event)?.matches('textarea, [contenteditable]');
      pressed(event, first?.event instanceof KeyboardEvent && !inText, event.repeat);
    },
    { capture: true },
  );
  useEventListener(
    'click',
    (event) => {
      // A click that came from the keyboard has already been handled as a key.
      if (event.detail === 0) return;
      const before = first?.event;
      pressed(
        event,
        before instanceof MouseEvent && Math.hypot(event.x - before.x, event.y - before.y) <= SLIP,
      );
    },
    { capture: true },
  );
  useEventListener(['beforeinput', 'drop'], () => (first = undefined), { capture: true });
}
