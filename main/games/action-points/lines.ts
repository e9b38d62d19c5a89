import { sumOf } from '#shared/arithmetic';
import { DEFERRALS, distance, duration, figure, POOLS } from '#shared/games/action-points/terms';
import type { Creature, Status } from '#shared/games/action-points/views';
import type { Modifier } from '#shared/table/dice';
import type { LineKind, Wording } from '#shared/table/log';
import { withPairedMarks } from '#shared/text/secrets';
import { capital, named, percent, present, signed } from '#shared/words';
import { doneBy, type Line } from '../../core/tell';
import { byHand } from '../../table/rules/rulings';
import { isUp, statusOf } from './rules/body';
import type { Acted, Cost, Event, Travel } from './rules/state';

type Waited = Extract<Event, { action: object }>;

const namesOf = (some: Creature[]) => some.map(({ name }) => name).join(', ');

/** `players` is their wording, or null if they are told nothing. What befalls a foe who is off stage is the GM's. */
function said(kind: LineKind, about: Creature[], gm: Wording, players: Wording | null = gm): Line[] {
  const away = about.some(({ pc, slot }) => !pc && slot === null);
  return [[kind, { ...gm, about, gmOnly: true }, ...(players && !away ? [{ ...players, about }] : [])]];
}

/** What a creature has in mind. A foe's mind is the GM's. */
const plan = (who: Creature, words: Wording, others: Creature[] = []) =>
  said('cast', [who, ...others], { actor: who.name, ...words }, who.pc ? undefined : null);

const verdict = (degree: number, [yes, no] = ['Success', 'Failure']): Wording['outcome'] => ({
  text: `${degree < 0 ? no : yes}, ${signed(degree)}`,
  tone: degree < 0 ? 'bad' : 'good',
});

export const costInWords = ({ ap, wind, stamina, seconds }: Cost) =>
  present([
    `${figure(ap)} AP${seconds ? ` (${duration(seconds)})` : ''}`,
    wind && `${figure(wind)} Wind`,
    stamina && `${figure(stamina)} Stamina`,
  ]).join(', ');

export function travelInWords({ who, metres, share }: Travel): string | false {
  const far = metres !== undefined && `covers ${distance(metres)}`;
  const slow = who.sheet.subdued > 0 && `drags their subduer at ${percent(share)} of their speed`;
  return (far || slow) && `${who.name} ${present([far, slow]).join(', and ')}.`;
}

/** `Difficulty 16: 10 base, +6 Weight 15 kg` */
function difficultyStep(parts: Modifier[]): string {
  const worded = parts.map(({ by, from = '' }, index) => `${index === 0 ? by : signed(by)} ${from}`);
  const source = parts[0]?.from === 'undefended' ? ', undefended' : '';
  return `Difficulty ${sumOf(parts)}${parts.length > 1 ? `: ${worded.join(', ')}` : source}`;
}

function gripInWords({ as, who, target = who, subdued }: Acted): string | undefined {
  if (subdued === undefined) return undefined;
  if (subdued > 0) return `${(as === 'escape' ? who : target).name} is Subdued (${subdued}).`;
  return as === 'escape' ? `${who.name} is free.` : `The hold is too slight to hinder ${target.name}.`;
}

const LINKS: Record<string, string> = { attack: ' at ', escape: ' from ' };
const VERDICTS: Record<string, [string, string]> = {
  attack: ['Hit', 'Miss'],
  mettle: ['Focus holds', 'Focus broken'],
};

function actedLines(event: Acted): Line[] {
  const { who, name, as = '', thrown, target, others = [], helpers = [], difficulty, degree, damage } = event;
  const [cost, moved] = [event.cost && costInWords(event.cost), event.travel && travelInWords(event.travel)];
  if (!thrown) {
    // A foe's speed and costs would give away its sheet.
    const plain = { actor: who.name, title: name };
    return said(
      'cast',
      [who],
      { ...plain, text: moved || undefined, steps: present([cost]) },
      who.pc ? undefined : plain,
    );
  }
  const { result, total } = thrown;
  const modifiers = [...result.modifiers, ...thrown.modifiers];
  const aimed = target ? `${name}${LINKS[as] ?? ' '}${target.name}` : name;
  const line = {
    actor: who.name,
    title: as === 'opposing' ? `Opposes with ${name}` : aimed,
    dice: result.dice,
    total,
    outcome: degree === undefined ? undefined : verdict(degree, VERDICTS[as]),
  };
  const steps = present([
    result.dice.length > 0 && result.working,
    difficulty && difficultyStep(difficulty),
    helpers.length > 0 && `Helped by ${namesOf(helpers)}`,
    cost,
    moved,
    damage !== undefined && `${figure(damage)} damage suggested`,
    event.penalty && `The action takes −${event.penalty}`,
  ]);
  // The players get the modifiers as one sum, since their sources could tell of someone hidden.
  const players = { ...line, modifiers: modifiers.length > 0 ? [{ by: sumOf(modifiers) }] : [] };
  const about = [who, ...others, ...(target ? [target] : [])];
  return said('roll', about, { ...line, text: gripInWords(event), modifiers, steps }, players);
}

/** Someone's new status. A fall or a death is a turning point, which the recap tells. */
export function newsOf({ name }: Creature, status: Status): Pick<Wording, 'outcome' | 'notable'> {
  if (status === 'conscious') return { outcome: { text: 'Comes round', tone: 'good' } };
  return {
    outcome: { text: `${name} ${status === 'dead' ? 'dies' : 'falls unconscious'}`, tone: 'bad' },
    notable: true,
  };
}

/** The players are not told what a foe has left. */
function bodyLines({ who, cause, was, now, offMark, mettleDue }: Event & { kind: 'body' }): Line[] {
  const moves = POOLS.filter((pool) => now.left[pool] !== was.left[pool]).map(
    (pool) => `${capital(pool)} ${signed(now.left[pool] - was.left[pool])}, to ${figure(now.left[pool])}.`,
  );
  const news = statusOf(now) !== statusOf(was) && newsOf(who, statusOf(now));
  const [line, text] = [{ actor: who.name, title: cause, ...news }, moves.join(' ') || 'No change.'];
  const steps = present([offMark && 'No longer Lined Up', mettleDue && 'A Mettle check is due']);
  return said('cast', [who], { ...line, text, steps }, who.pc ? { ...line, text } : line);
}

function putOffInWords({ action }: Waited): string {
  if ('owed' in action)
    return `${action.ap - action.owed} of ${figure(action.ap)} AP paid. Focusing until the rest are.`;
  return `${action.ap} AP set aside, facing ${capital(action.facing)}. Lined Up and Focusing.`;
}

function putOffLines(event: Waited): Line[] {
  const { who, aimed, action } = event;
  const what = [action.name, ...aimed.map(({ name }) => name)].join(' at ');
  const title = `${'kind' in action ? DEFERRALS[action.kind] : 'Begins'}: ${what}`;
  const line = { actor: who.name, title, text: putOffInWords(event) };
  const steps = present(['trigger' in action && action.trigger && `Trigger: ${action.trigger}`]);
  return said('cast', [who, ...aimed], { ...line, steps }, who.pc ? line : null);
}

const FATES = { lapsed: 'was never fired', kept: 'is kept', lost: 'is lost', paid: 'is paid for' };
const GROUP_CHECKS = {
  combined: 'combined',
  all: 'all must succeed',
  one: 'one must succeed',
  skills: 'every skill',
};

/** Where some fell, it says who is left standing. It names nobody who is hidden. */
function endLines({ fighters, seconds }: Event & { kind: 'ended' }, knownSeconds: number): Line[] {
  const seen = fighters.filter(({ secret }) => !secret);
  const up = seen.filter(isUp).map(({ name }) => name);
  const left = up.length < seen.length ? ` Left standing: ${named(up, 'and') || 'nobody'}.` : '';
  const after = (time: number) => ({
    title: 'The fight ends',
    text: `It lasted ${duration(time)}.${left}`,
    notable: true as const,
  });
  // A pack's nameless heads have no records, so the pack stands for them.
  const about = seen.map((who) => (who.id === who.place ? { ...who, id: who.pack ?? '' } : who));
  return said('round', about, after(seconds), after(knownSeconds));
}

export const fightBegins = (ap: number): Line => [
  'round',
  { about: [], title: 'A fight begins', text: `Everyone has ${ap} AP.` },
];

/** What the log says of something that happened. `knownSeconds` is how long the players know the fight to have run. */
export function linesOf(event: Event, knownSeconds = 0): Line[] {
  switch (event.kind) {
    case 'acted':
      return actedLines(event);
    case 'body':
      return bodyLines(event);
    case 'putOff':
      return putOffLines(event);
    case 'ended':
      return endLines(event, knownSeconds);
    case 'waited':
      return said('round', [], { title: `Time passes: ${duration(event.seconds)}` });
    case 'freed':
    case 'unharmed': {
      const title = event.kind === 'freed' ? 'No longer Subdued' : 'No damage';
      return said('cast', [event.who], { actor: event.who.name, title });
    }
    case 'tended': {
      const title = `Tended: ${signed(event.who.sheet.tended)} to the next Hardiness roll`;
      return said('cast', [event.who, ...event.others], { actor: event.who.name, title });
    }
    case 'together':
      return said('roll', event.all, {
        title: `${event.name}: ${GROUP_CHECKS[event.how]}`,
        outcome: verdict(event.degree),
      });
    case 'watches':
      return plan(
        event.who,
        { title: `Watches ${namesOf(event.others) || 'nobody in particular'}` },
        event.others,
      );
    case 'unrested':
      return plan(event.who, { title: event.cause, text: event.why });
    case 'offMark':
      return plan(event.who, { title: 'No longer Lined Up' }, event.aimed);
    case 'lapsed':
    case 'kept':
    case 'lost':
    case 'paid': {
      const { kind, who, action, aimed } = event;
      const owed = kind === 'paid' && 'owed' in action ? action.owed : 0;
      const fate = owed > 0 ? `needs ${figure(owed)} AP more` : FATES[kind];
      return plan(who, { title: `${withPairedMarks(action.name)} ${fate}` }, aimed);
    }
    case 'set': {
      const [{ who, was }, { ap, moving }] = [event, event.who.fighter];
      const moves = moving > 0 !== was.moving > 0 && (moving > 0 ? 'Moving' : 'Moving: no longer');
      const texts = present([ap !== was.ap && `AP: ${was.ap} → ${ap}`, moves]);
      return texts.map((text) => byHand({ ...doneBy(who), text, gmOnly: !who.pc }));
    }
    case 'leftOut':
    case 'undefended':
      return [];
  }
}

/** What a preview says of something that would happen. */
export function noteOf(event: Event): string[] {
  if (event.kind === 'undefended') return [event.why];
  if (event.kind === 'putOff') return [putOffInWords(event)];
  if (event.kind === 'leftOut') return [`${event.who.name} cannot join in.`];
  if (event.kind === 'offMark') return [`This ends Lined Up for ${event.who.name}.`];
  return event.kind === 'body' ? [`The effort leaves ${event.who.name} ${statusOf(event.now)}.`] : [];
}
