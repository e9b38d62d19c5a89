import { computed, ref } from 'vue';
import type { Blow } from '#shared/games/fantasy-world/inputs';
import { type Box, boxesAt, levelOfBox, LEVELS } from '#shared/games/fantasy-world/terms';
import type { BlowView } from '#shared/games/fantasy-world/views';
import { oneAtATime } from '../../../core/actions';
import { act, ask, inTurn, useQuery, valueOf } from '../../../core/client';
import { following } from '../../../ui/options';

/** Harm that is being worked out, and the keys that work it. Nothing is marked until it is dealt. */
export function useBlows(start: Blow[]) {
  const blows = ref(start.map((blow) => ({ ...blow })));
  const input = () =>
    blows.value.length > 0
      ? { blows: blows.value.map((blow) => ({ ...blow, boxes: [...(blow.boxes ?? [])] })) }
      : null;
  const { value: views, error } = useQuery('fantasy-world.previewHarm', input);
  const blowFor = (target: string) => blows.value.find((blow) => blow.target === target);

  /** The keys act on the victim that the GM turned to, or else on the first who has a box to pick. */
  const turnedTo = ref<string>();
  const withKeysOf = (all: BlowView[]) =>
    all.find(({ target }) => target === turnedTo.value) ??
    all.find(({ wanted }) => wanted.length > 0) ??
    all.at(-1);

  function set(target: string, changes: Partial<Blow>) {
    const blow = blowFor(target);
    if (blow) Object.assign(blow, changes);
    else blows.value.push({ target, ...changes });
  }

  function change(target: string, changes: Partial<Blow>) {
    turnedTo.value = target;
    set(target, changes);
  }

  function remove(target: string) {
    const sharing = (views.value ?? []).filter(({ shares }) => shares === target).map((one) => one.target);
    blows.value = blows.value.filter(
      (blow) => blow.target !== target && (blow.level ?? !sharing.includes(blow.target)),
    );
  }

  /** Keys and clicks outrun the screen, so each waits for the last, and for the picks that still fit. */
  function withBlow(step: (seen: BlowView, all: BlowView[]) => unknown, target?: string) {
    const read = async () => {
      const asked = input();
      return (asked && valueOf(await ask('fantasy-world.previewHarm', asked))) ?? [];
    };
    return inTurn((all) => {
      for (const one of all) if (blowFor(one.target)) set(one.target, { boxes: one.boxes });
      const seen = all.find((one) => one.target === target) ?? withKeysOf(all);
      return seen && step(seen, all);
    }, read);
  }

  function pick({ target, boxes, wanted }: BlowView, box: Box) {
    // A new pick goes first, and so pushes out an old one that it stands in for.
    const sameLevel = (other: Box) => Number(levelOfBox(other) === levelOfBox(box));
    change(target, { boxes: [box, ...boxes.toSorted((a, b) => sameLevel(a) - sameLevel(b)).slice(0, 2)] });
    if (wanted.length <= 1) turnedTo.value = undefined;
  }

  const unpick = ({ target, boxes }: BlowView, box: Box | undefined) =>
    change(target, { boxes: boxes.filter((other) => other !== box) });

  const toggle = (target: string, box: Box) =>
    withBlow((seen) => (seen.boxes.includes(box) ? unpick : pick)(seen, box), target);

  const fill = (victim?: string) =>
    withBlow(({ target, boxes, wanted, legal }) => {
      const filled = [...boxes];
      for (const level of wanted)
        filled.push(...legal.filter((box) => levelOfBox(box) === level && !filled.includes(box)).slice(0, 1));
      set(target, { boxes: filled });
      turnedTo.value = undefined;
    }, victim);

  const turn = (by: number) => (seen: BlowView, all: BlowView[]) =>
    (turnedTo.value = following(all, seen, by)?.target);

  const steps: Record<string, Parameters<typeof withBlow>[0]> = {
    ArrowLeft: turn(-1),
    ArrowRight: turn(1),
    Backspace(seen, all) {
      const last = all.slice(0, all.indexOf(seen) + 1).findLast(({ boxes }) => boxes.length > 0);
      if (last) unpick(last, last.boxes.at(-1));
    },
    p: ({ target, spare }) =>
      change(target, { hardiness: ((blowFor(target)?.hardiness ?? 0) + 1) % (spare + 1) }),
  };
  for (const level of LEVELS)
    steps[level.charAt(0)] = ({ target }) => blowFor(target)?.level && set(target, { level });
  for (const place of boxesAt('temp').keys()) {
    steps[place + 1] = (seen) => {
      const box = seen.wanted[0] && boxesAt(seen.wanted[0])[place];
      if (box && seen.legal.includes(box)) pick(seen, box);
    };
  }
  const keys = {
    ...Object.fromEntries(Object.entries(steps).map(([key, step]) => [key, () => withBlow(step)])),
    f: () => fill(),
  };

  const once = oneAtATime();
  const deal = (then: () => unknown) =>
    once(() => withBlow(() => act('fantasy-world.harm', input() ?? { blows: [] }, then)));

  const withKeys = computed(() => withKeysOf(views.value ?? [])?.target);
  return { blows, views, error, withKeys, keys, blowFor, change, remove, toggle, fill, deal };
}
