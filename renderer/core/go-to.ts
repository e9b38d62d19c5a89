import { type RouteLocationRaw, type Router, useRouter } from 'vue-router';
import { ask, valueOf } from './client';
import { type ReaderPlace, useReader } from './reader';
import { useScreens } from './screens';
import { useView } from './view';

/** A clock has no page of its own. It is found in its scene. */
async function sceneOfClock(id: string): Promise<ReaderPlace | undefined> {
  const homes = (valueOf(await ask('scenes.all', {})) ?? []).filter(({ clocks }) => clocks.includes(id));
  const home = homes.find(({ onStage }) => onStage) ?? homes[0];
  return home && { kind: 'scene', id: home.id };
}

/**
 * For going somewhere once a write has been answered. Call it as the write is sent. What it gives is
 * `router.push()`, except that it does nothing if the GM has meanwhile chosen another screen.
 */
export function goUnlessMoved(router: Router): (to: RouteLocationRaw) => Promise<void> {
  const from = router.currentRoute.value.name;
  return async (to) => {
    if (router.currentRoute.value.name === from) await router.push(to);
  };
}

/** Gives a function that goes to the screen where a record or a log line is edited, or else to Run. */
export function useGoToScreen(): (what: ReaderPlace) => Promise<unknown> {
  const [router, screens] = [useRouter(), useScreens()];
  return ({ kind, id }) => {
    const screen = screens.find(({ kinds }) => kinds.includes(kind));
    return router.push(screen ? { name: screen.name, params: { id } } : { name: 'run' });
  };
}

/** Gives a function that opens a record or a log line: in the reader while Run is up, and otherwise on its screen. */
export function useGoTo(): (what: ReaderPlace) => Promise<unknown> {
  const [router, reader, goToScreen] = [useRouter(), useReader(), useGoToScreen()];
  const view = useView();
  return async (what) => {
    if (what.kind === 'clue') return (view.dialog = { name: 'clues', only: what.id });
    const place = (what.kind === 'clock' && (await sceneOfClock(what.id))) || what;
    // The campaign's own clocks and counters are always on the stage.
    const hasPage = !['clock', 'counter'].includes(place.kind);
    if (!hasPage || router.currentRoute.value.name !== 'run') return goToScreen(place);
    reader.show(place);
  };
}
