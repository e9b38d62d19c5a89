import { computed, inject, type InjectionKey, provide, reactive, ref, watch } from 'vue';
import type { Ruleset } from '#shared/games/any/ruleset';
import type { Fighter, Rollable } from '#shared/games/any/views';
import { alphabetically } from '#shared/words';
import { useRead } from '../../../core/client';
import { useStage } from '../../../table/stage';
import { following, toggled } from '../../../ui/options';

/** Who acts, what they do and at whom. Each starts at the likeliest, so most turns need only Enter. */

export type Deed = { attack?: string } | Rollable;
export const isRoll = (deed: Deed): deed is Rollable => 'roll' in deed;

const isUp = ({ status }: Fighter) => !status?.out;

function newPlay(ruleset: () => Ruleset) {
  const [stage, board] = [useStage(), useRead('fight.board')];
  const fighters = computed(() => board.value?.fighters ?? []);
  const fighter = (id?: string) => fighters.value.find((one) => one.id === id);

  /** Whoever is on and, if that is a group, its named members. */
  const family = computed(() =>
    fighters.value.filter(({ id, group }) => [id, group].includes(stage.actor?.id ?? '')),
  );
  const member = ref<string>();
  const actor = computed(() => fighter(member.value) ?? family.value.find(isUp) ?? family.value[0]);
  const block = useRead('fight.statBlock', () => (actor.value ? { id: actor.value.id } : null));

  /** By side and then by name, so that nobody moves when the queue does. */
  const roster = computed(() => {
    const place = (who: Fighter) => `${fighter(who.group ?? '')?.name ?? ''} ${who.name}`.trim();
    return fighters.value.toSorted(
      (a, b) => Number(b.withParty) - Number(a.withParty) || alphabetically(place(a), place(b)),
    );
  });

  const picked = ref<string>();
  /** Whom each last attacked, and with what. */
  const habits = reactive(new Map<string, { target: string; attack?: string }>());
  const habit = computed(() => habits.get(actor.value?.id ?? ''));
  const target = computed(() => {
    const opponents = roster.value.filter((one) => one.withParty !== actor.value?.withParty && isUp(one));
    const last = opponents.find(({ id }) => id === habit.value?.target);
    return (
      fighter(picked.value) ??
      last ??
      opponents.find(({ concealed }) => !concealed) ??
      opponents[0] ??
      actor.value
    );
  });

  const marked = ref<string[]>([]);
  /** Whom damage and conditions go to: those who are marked, or else the target. */
  const chosen = computed(() => {
    const some = roster.value.filter(({ id }) => marked.value.includes(id));
    return some.length > 0 ? some : target.value ? [target.value] : [];
  });

  const canAttack = computed(() => ruleset().attack.tracks.length > 0);
  const wished = ref<Deed>();
  const deed = computed((): Deed | undefined => {
    if (wished.value) return wished.value;
    // Just after a pass, the stat block is still that of whoever was on.
    const own = block.value?.id === actor.value?.id ? block.value : undefined;
    const isGone = own && !own.attacks.some(({ name }) => name === habit.value?.attack);
    const attack = isGone ? undefined : habit.value?.attack;
    const first = ruleset().rolls[0];
    const roll = block.value?.figures.find(({ rolls }) => rolls)?.rolls ?? (first && { roll: first.name });
    return canAttack.value && (board.value?.order || !roll) ? { attack } : roll;
  });

  /** What the GM has changed for the next roll. */
  const [values, way] = [ref<(number | null)[]>([]), ref<string>()];
  function startAfresh() {
    [values.value, way.value] = [[], undefined];
  }

  /** A difficulty that was typed holds for the next field, as it does for the next of the party to try. */
  function choose(next: Deed) {
    const was = deed.value;
    const sameRoll = was && isRoll(was) && isRoll(next) && was.roll === next.roll;
    if (sameRoll) values.value = values.value.map((value, place) => (place === 0 ? null : value));
    else if (!was || isRoll(was) || isRoll(next)) startAfresh();
    wished.value = next;
  }

  watch([() => stage.actor?.id, () => stage.spotlight?.round], () => (member.value = undefined), {
    flush: 'sync',
  });
  watch(
    [() => actor.value?.id, () => board.value?.order],
    () => {
      [wished.value, picked.value] = [undefined, undefined];
      startAfresh();
    },
    { flush: 'sync' },
  );

  return reactive({
    ...{
      board,
      fighter,
      roster,
      family,
      member,
      actor,
      block,
      target,
      marked,
      chosen,
      canAttack,
      deed,
      values,
      way,
    },
    ruleset: computed(ruleset),
    choose,
    startAfresh,
    aimAt(id: string) {
      picked.value = id;
    },
    /** Moves the target along the roster. */
    stepTarget(by: number) {
      picked.value = following(roster.value, target.value, by)?.id;
    },
    toggleMark(id: string) {
      marked.value = toggled(marked.value, id);
    },
    /** Their next attack goes to the same target, unless that one is out by then. */
    attacked(by: string, at: string, attack?: string) {
      habits.set(by, { target: at, attack });
      picked.value = undefined;
      startAfresh();
    },
  });
}

export type Play = ReturnType<typeof newPlay>;
const PLAY: InjectionKey<Play> = Symbol('play');

export function providePlay(ruleset: () => Ruleset): Play {
  const play = newPlay(ruleset);
  provide(PLAY, play);
  return play;
}

export function usePlay(): Play {
  const play = inject(PLAY);
  if (play) return play;
  throw new Error('This part of Run needs a ruleset stage around it.');
}
