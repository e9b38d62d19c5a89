import type { Rectangle } from 'electron';

const FIRST_SIZE = { width: 1440, height: 900 };
/** Enough of the title bar to take hold of. */
const GRIP = { width: 120, height: 40 };

function canBeGripped(window: Rectangle, area: Rectangle): boolean {
  const across = Math.min(window.x + window.width, area.x + area.width) - Math.max(window.x, area.x);
  // Windows puts a snapped window's invisible border just outside the screen.
  const down = window.y - area.y;
  return across >= GRIP.width && down > -GRIP.height / 2 && down <= area.height - GRIP.height;
}

/** Where the window opens: where it was left, unless that screen has gone or shrunk. */
export function placeWindow(saved: Rectangle | undefined, primary: Rectangle, areas: Rectangle[]): Rectangle {
  const home = saved && areas.find((area) => canBeGripped(saved, area));
  const area = home ?? primary;
  const width = Math.min((saved ?? FIRST_SIZE).width, area.width);
  const height = Math.min((saved ?? FIRST_SIZE).height, area.height);
  if (saved && home) return { x: saved.x, y: saved.y, width, height };
  return {
    x: area.x + Math.floor((area.width - width) / 2),
    y: area.y + Math.floor((area.height - height) / 2),
    width,
    height,
  };
}
