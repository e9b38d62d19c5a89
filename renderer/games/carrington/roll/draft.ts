import { defineStore } from 'pinia';
import { computed, reactive, ref, type Ref, watch } from 'vue';
import { FAIR, PARTS, rankName } from '#shared/games/carrington/terms';
import type { Board, Character } from '#shared/games/carrington/views';
import { useView } from '../../../core/view';
import { useStage } from '../../../table/stage';
import { toggled } from '../../../ui/options';

export type Mode = 'action' | 'defence';

/** What the GM has chosen for this roll. The rest stays at its likeliest value. */
interface Chosen {
  mode?: Mode;
  /** Null is nobody: a one-off roll, or some other danger. */
  other?: string | null;
  difficulty?: number;
  ability?: string;
  helper?: string;
  defenders?: string[];
  helping?: boolean;
  thing?: string;
  /** The Abilities of those who do not use the roll's. */
  own: Partial<Record<string, string>>;
}

/** What each character last aimed at, whom each Threat last attacked, and with which Abilities. */
const useHabits = defineStore('carrington.habits', () => ({
  habits: reactive(new Map<string, { other?: string | null; ability?: string; defenders?: string[] }>()),
}));

/** The roll that is being made ready. */
export function useDraft(board: Ref<Board>) {
  const [stage, view, { habits }] = [useStage(), useView(), useHabits()];
  const chosen = ref<Chosen>({ own: {} });
  const start = (mode?: Mode) => (chosen.value = { mode, own: {} });
  const choose = (changes: Partial<Chosen>) => Object.assign(chosen.value, changes);
  // What was chosen may be for a roll against someone hidden.
  watch([() => stage.actor?.id, () => stage.spotlight?.round, () => view.secretsHidden], () => start());

  const character = (id?: string) => board.value.characters.find((who) => who.id === id);
  const standing = computed(() => board.value.characters.filter(({ out }) => !out));
  const actor = computed(() => character(stage.actor?.id) ?? standing.value[0] ?? board.value.characters[0]);
  const things = computed(() => board.value.threats.filter(({ out }) => out === 'thing'));
  const attackers = computed(() => board.value.threats.filter(({ out }) => !out));
  const threatOn = computed(() => attackers.value.find(({ id }) => id === stage.actor?.id));
  const mode = computed(() => chosen.value.mode ?? (threatOn.value ? 'defence' : 'action'));
  const acting = computed(() => mode.value === 'action');

  /** The targets of an action, or the makers of an attack. */
  const others = computed(() => {
    const threats = [...attackers.value, ...(acting.value ? things.value : [])].map((who) => {
      const { rank, part } = who.sheet;
      const hint = [who.concealed && 'hidden', !view.secretsHidden && rankName(rank), PARTS[part]];
      return {
        ...who,
        difficulty: rank,
        hint: hint.filter(Boolean).join(' '),
        likely: !who.concealed && !who.out,
      };
    });
    const goals = board.value.goals
      .filter(({ achieved }) => acting.value && !achieved)
      .map((goal) => ({ ...goal, hint: `goal, ${goal.filled} of ${goal.segments}`, likely: !goal.hidden }));
    return [...threats, ...goals];
  });
  const other = computed(() => {
    const usual = acting.value ? habits.get(actor.value?.id ?? '')?.other : threatOn.value?.id;
    const id = chosen.value.other === undefined ? usual : chosen.value.other;
    if (id === null) return undefined;
    return others.value.find((one) => one.id === id) ?? others.value.find(({ likely }) => likely);
  });
  /** While secrets are hidden, a Threat's rank and a goal's difficulty read as Fair, whatever they are. */
  const rankHidden = computed(() => view.secretsHidden && other.value !== undefined);
  const difficulty = computed(
    () => chosen.value.difficulty ?? (rankHidden.value ? undefined : (other.value?.difficulty ?? FAIR)),
  );
  const habitKey = computed(() => (acting.value ? actor.value?.id : other.value?.id) ?? 'danger');
  const habit = computed(() => habits.get(habitKey.value));
  const thing = computed(() =>
    acting.value ? undefined : things.value.find(({ id }) => id === chosen.value.thing),
  );

  const rollers = computed((): Character[] => {
    if (acting.value)
      return [...new Set([actor.value, character(chosen.value.helper)])].filter((who) => who !== undefined);
    const among = (ids: string[] = []) => standing.value.filter(({ id }) => ids.includes(id));
    if (chosen.value.defenders) return among(chosen.value.defenders);
    const likely = [[thing.value?.sheet.defender ?? ''], [stage.actor?.id ?? ''], habit.value?.defenders];
    const guess = likely.map(among).find(({ length }) => length > 0) ?? standing.value.slice(0, 1);
    return thing.value ? guess.slice(0, 1) : guess;
  });
  const together = computed(
    () => rollers.value.length === 2 && (acting.value || Boolean(thing.value ?? chosen.value.helping)),
  );

  const ability = computed(() => {
    const known =
      rollers.value[0]?.abilities.filter(({ name }) => board.value.abilities.includes(name)) ?? [];
    const best = acting.value ? known.toSorted((a, b) => b.rank - a.rank)[0]?.name : 'Daring';
    const wishes = [chosen.value.ability, habit.value?.ability, best, board.value.abilities[0]];
    return wishes.find((name) => name && board.value.abilities.includes(name)) ?? '';
  });

  /** Whose ranks the Abilities show: whoever acts, or a lone defender. */
  const lead = computed(() => (acting.value || rollers.value.length === 1 ? rollers.value[0] : undefined));
  const abilityOf = (id: string) =>
    (id === lead.value?.id ? undefined : chosen.value.own[id]) ?? ability.value;
  const chooseFor = (id: string, name: string) => (chosen.value.own[id] = name);
  const chooseAbility = (name: string) =>
    choose({ ability: name, own: acting.value ? chosen.value.own : {} });

  /** The roll, as its command takes it. */
  const input = computed(() => {
    const all = rollers.value.map(({ id }) => ({ id, ability: abilityOf(id) }));
    const [[first, helper], id] = [all, other.value?.id];
    const both = { ability: ability.value, difficulty: chosen.value.difficulty };
    if (acting.value && first) return { ...both, actor: first.id, helper, target: id };
    return { ...both, attacker: id, defenders: all, helping: together.value, thing: thing.value?.id };
  });

  /** Drops someone who is ticked, and adds anyone else. A lone guess gives way to the first who is chosen. */
  function toggleDefender(id: string) {
    const ticked = rollers.value.map((who) => who.id);
    const isLoneGuess = !chosen.value.defenders && ticked.length === 1;
    choose({ defenders: isLoneGuess && !ticked.includes(id) ? [id] : toggled(ticked, id) });
  }

  /** Gives what to do once the roll is made. By then its target may be gone, so the habit is noted now. */
  function afterwards() {
    const [key, was, choices] = [habitKey.value, mode.value, chosen.value];
    const defenders = rollers.value.map(({ id }) => id);
    const used = { other: other.value?.id ?? choices.other, ability: ability.value, defenders };
    return () => {
      habits.set(key, used);
      // The spotlight may have moved on while the roll was on its way.
      if (chosen.value !== choices) return;
      start(was);
      choose({ other: was === 'defence' ? used.other : undefined, difficulty: choices.difficulty });
    };
  }

  return reactive({
    mode,
    acting,
    actor,
    others,
    other,
    rankHidden,
    difficulty,
    things,
    thing,
    rollers,
    together,
    ability,
    input,
    standing,
    lead,
    abilityOf,
    start,
    choose,
    chooseFor,
    chooseAbility,
    toggleDefender,
    afterwards,
  });
}

export type Draft = ReturnType<typeof useDraft>;
