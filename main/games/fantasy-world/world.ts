import {
  type Agent,
  agentKind,
  BLANK_AGENT,
  BLANK_FELLOWSHIP,
  fellowshipKind,
} from '#shared/games/fantasy-world/records';
import { FELLOWSHIPS, HOURGLASS_STEPS, IMPULSES, RINGS } from '#shared/games/fantasy-world/setting';
import { REACTION_NAMES } from '#shared/games/fantasy-world/terms';
import { castKind } from '#shared/table/cast';
import { around, withPairedMarks } from '#shared/text/secrets';
import { capital } from '#shared/words';
import type { Reader, Writer } from '../../core/context';
import { castLine, tell } from '../../core/tell';
import { Refusal } from '../../errors/refusal';
import { nameEdit } from '../../table/edits';
import { react } from './rules/world';
import { type Handles, play } from './storage';

export function theFellowship(ctx: Reader) {
  const { id, ...fields } = { ...BLANK_FELLOWSHIP, ...ctx.records.all(fellowshipKind).at(-1) };
  return fields;
}

/** A change of type keeps the subtype only if the new type has one of that name. */
function subtypeFor(type: Agent['type'], given: string | undefined, was = ''): string {
  const known = Object.keys(IMPULSES[type]);
  const found = known.find((one) => one.toLowerCase() === (given ?? was).toLowerCase());
  if (found !== undefined || given === undefined) return found ?? known[0] ?? '';
  throw new Refusal(
    'invalid',
    `“${given}” is no subtype of ${capital(type)}. Pick one of: ${known.join(', ')}.`,
  );
}

const hourglassOf = ({ hourglass }: Agent) =>
  hourglass ?? { step: 0, notes: Array.from({ length: HOURGLASS_STEPS }, () => ''), revealed: false };

/** The last step only notifies: what comes of it is the World's to say. */
function turnHourglass(ctx: Writer, agent: Agent, step: number): void {
  const hourglass = { ...hourglassOf(agent), step };
  ctx.records.update(agentKind, agent.id, { hourglass });
  const parts = [
    `Hourglass at ${step} of ${HOURGLASS_STEPS}.`,
    withPairedMarks(hourglass.notes[step - 1] ?? ''),
    step === HOURGLASS_STEPS && 'It has run out.',
  ];
  tell(ctx, 'clock', {
    about: [agent],
    title: agent.name,
    text: parts.filter(Boolean).join(' '),
    notable: step === HOURGLASS_STEPS || undefined,
  });
}

type AgentVerb = 'agents' | 'addAgent' | 'updateAgent' | 'removeAgent' | 'hourglass';

export const worldHandlers: Handles<'react' | 'fellowship' | 'setFellowship' | AgentVerb> = {
  'fantasy-world.react': (ctx, input) => {
    const { reaction, closed, text, advance } = input;
    const target = input.target === undefined ? undefined : ctx.records.get(castKind, input.target);
    const agent = input.agent === undefined ? undefined : ctx.records.get(agentKind, input.agent);
    if (!agent && advance) throw new Refusal('invalid', 'Say whose Hourglass moves on.');
    const step = agent ? hourglassOf(agent).step + 1 : 0;
    if (advance && step > HOURGLASS_STEPS)
      throw new Refusal('refused', 'That Hourglass has run out. Rewrite it or drop it on the Agents screen.');
    ctx.action('Reaction');
    const title = `${closed ? 'Closed' : 'Open'} Reaction${target ? ` on ${target.name}` : ''}`;
    const line = {
      actor: agent?.name ?? 'The World',
      title,
      text: [REACTION_NAMES[reaction], text].filter(Boolean).join(': '),
    };
    tell(ctx, 'cast', { ...line, about: [agent, target], gmOnly: true });
    play(ctx, react, input);
    if (agent && advance) turnHourglass(ctx, agent, step);
  },
  'fantasy-world.fellowship': theFellowship,
  'fantasy-world.setFellowship': (ctx, changes) => {
    nameEdit(ctx, 'edit the Fellowship', 'fellowship', changes);
    const was = ctx.records.all(fellowshipKind).at(-1) ?? ctx.records.add(fellowshipKind, BLANK_FELLOWSHIP);
    const concepts: readonly string[] = changes.archetype
      ? FELLOWSHIPS[changes.archetype].concepts
      : [was.concept];
    const concept = changes.concept ?? (concepts.includes(was.concept) ? was.concept : '');
    ctx.records.update(fellowshipKind, was.id, { ...changes, concept });
  },
  'fantasy-world.agents': (ctx) =>
    ctx.records.all(agentKind).sort((a, b) => RINGS.indexOf(a.ring) - RINGS.indexOf(b.ring)),
  'fantasy-world.addAgent': (ctx, { type = BLANK_AGENT.type, subtype, ...fields }) => {
    ctx.action(`add ${fields.name}`);
    const agent = { ...BLANK_AGENT, ...fields, type, subtype: subtypeFor(type, subtype) };
    return { id: ctx.records.add(agentKind, agent).id };
  },
  'fantasy-world.updateAgent': (ctx, { id, ...changes }) => {
    const was = ctx.records.get(agentKind, id);
    nameEdit(ctx, `edit ${was.name}`, id, changes);
    const subtype = subtypeFor(changes.type ?? was.type, changes.subtype, was.subtype);
    ctx.records.update(agentKind, id, {
      ...changes,
      subtype,
      cast: changes.cast && [...new Set(changes.cast)],
    });
  },
  'fantasy-world.removeAgent': (ctx, { id }) => {
    ctx.action(`remove ${ctx.records.get(agentKind, id).name}`);
    ctx.records.remove(id);
  },
  'fantasy-world.hourglass': (ctx, { id, step, note, revealed }) => {
    const was = ctx.records.get(agentKind, id);
    const before = hourglassOf(was);
    ctx.action(`Hourglass of ${was.name}`, note && `${id} ${note.step}`);
    const notes = note ? before.notes.with(note.step - 1, note.text) : before.notes;
    const agent = ctx.records.update(agentKind, id, {
      hourglass: { ...before, notes, revealed: revealed ?? before.revealed },
    });
    if (revealed && !before.revealed) {
      const text = notes.flatMap((one, index) => (one ? around(`${index + 1}. `, one) : [])).join('\n');
      tell(ctx, ...castLine(agent, 'Hourglass revealed', { text }));
    }
    if (step !== undefined && step !== before.step) turnHourglass(ctx, agent, step);
  },
};
