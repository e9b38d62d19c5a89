import { useEventListener, useMutationObserver, useResizeObserver } from '@vueuse/core';
import type { ShallowRef } from 'vue';

const STEP = 0.05;

/** Gives `content` the largest font size, in ems, at which `box` holds it. Says whether even the least will do. */
export function fit(box: HTMLElement, content: HTMLElement, least: number, most: number): boolean {
  for (let size = most; size > least - STEP / 2; size -= STEP) {
    content.style.fontSize = `${size}em`;
    if (content.offsetHeight <= box.clientHeight && content.scrollWidth <= box.clientWidth + 1) return true;
  }
  return false;
}

/** Runs whenever what is in a box may have changed its size. Nobody can scroll a TV. */
export function onReflow(box: Readonly<ShallowRef<HTMLElement | null>>, measure: () => void): void {
  useResizeObserver(box, measure);
  useMutationObserver(box, measure, { childList: true, characterData: true, subtree: true });
  useEventListener(box, 'load', measure, { capture: true });
  useEventListener(document.fonts, 'loadingdone', measure);
}
