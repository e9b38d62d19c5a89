import { sheetOf } from '#shared/games/fantasy-world/sheet';
import type { Size } from '#shared/games/fantasy-world/terms';
import { castKind, type CastMember } from '#shared/table/cast';
import { sceneKind, type Turn } from '#shared/table/scenes';
import { publicText } from '#shared/text/secrets';
import { capital } from '#shared/words';
import type { Reader, Writer } from '../../core/context';
import type { TurnOrder } from '../../core/game';
import { publicReader } from '../../core/gate/public-reader';
import { onStage, requireCastOnStage } from '../../core/stage';
import { castLine, doneBy, tell } from '../../core/tell';
import { pass } from '../../rules/turns';
import { keepingSecrets } from '../../table/edits';
import { asShown, withTheHidden } from '../../table/spotlight/in-sight';
import { beginTurn, setTurn } from '../../table/spotlight/queue';
import { actsAt } from './rules/people';
import { followsIn } from './rules/turns';
import { endSituation, npcActs } from './rules/world';
import { type Handles, play, readState, situation, writeSituation } from './storage';

const isPc = (ctx: Reader, id: string) => ctx.records.get(castKind, id).kind === 'pc';

export const turnOrder: TurnOrder = (ctx, scene) => followsIn(situation(ctx, scene), (id) => isPc(ctx, id));

function leaveResult(ctx: Writer): void {
  const { last } = situation(ctx);
  if (last?.past === false) writeSituation(ctx, { last: { ...last, past: true } });
}

/** However the spotlight moves, a new round of a hectic scene opens with declarations. */
export function onTurn(ctx: Writer): void {
  const [now, { cast, turn }] = [situation(ctx), onStage(ctx)];
  leaveResult(ctx);
  // Going back to round 1 while taking stock of round 1 changes no number, and shows only in who has acted.
  const restarted = now.phase === 'assess' && turn.acted.length === 0 && cast.length > 1;
  if (now.mode === 'hectic' && (turn.round !== now.round || restarted))
    writeSituation(ctx, { phase: 'declare', round: turn.round, intents: {} });
}

const announce = (ctx: Writer, title: string) => tell(ctx, 'round', { about: [], title });

function nextTurn(ctx: Writer): Turn {
  const shown = asShown(ctx);
  const { cast, turn } = onStage(shown);
  return withTheHidden(ctx, onStage(ctx).turn, pass(turnOrder(shown), cast, turn));
}

function startDeclaring(ctx: Writer): void {
  const scene = onStage(ctx);
  writeSituation(ctx, { phase: 'declare', round: scene.turn.round });
  const blank = { ...scene.turn, current: null, acted: [] };
  // If someone hidden declares first, the players must still see the round start afresh.
  setTurn(ctx, scene, blank);
  beginTurn(ctx, onStage(ctx), nextTurn(ctx));
}

/** Nobody is on at first: the order of resolving is the World's to pick. */
function endPhase(ctx: Writer): void {
  const [scene, phase] = [onStage(ctx), situation(ctx).phase === 'declare' ? 'resolve' : 'assess'] as const;
  writeSituation(ctx, { phase });
  if (phase === 'assess') leaveResult(ctx);
  setTurn(ctx, scene, { ...scene.turn, current: null, acted: phase === 'assess' ? scene.cast : [] });
  announce(ctx, phase === 'resolve' ? 'Resolving' : 'Taking stock');
}

/** A phase ends once the last turn in it is over, whether that was passed on, skipped or left behind. */
export function onNobody(ctx: Writer): void {
  const [now, { cast, turn }] = [situation(ctx), onStage(asShown(ctx))];
  if (now.mode !== 'hectic' || cast.length === 0 || cast.some((id) => !turn.acted.includes(id))) return;
  if (turn.round !== now.round) {
    announce(ctx, `Round ${turn.round}`);
    onTurn(ctx);
  }
  if (situation(ctx).phase !== 'assess') endPhase(ctx);
}

/** The players are told the change that they can see, since a leader's size may be that of a hidden group. */
function setSize(ctx: Writer, who: CastMember, size: Size | null): void {
  const sizes = () =>
    [ctx, publicReader(ctx)].map((reader) => {
      const state = readState(reader, { id: who.id });
      const found = state.cast.get(who.id);
      return found ? capital(actsAt(state, found)) : '';
    });
  const before = sizes();
  writeSituation(ctx, { sizes: withEntry(situation(ctx).sizes, who.id, size) });
  const [whole, seen] = sizes().map(
    (after, index) => after !== before[index] && `Effective size: ${before[index] ?? ''} → ${after}`,
  );
  const [line, text] = [{ ...doneBy(who), title: 'Set by hand' }, whole || seen];
  if (text) tell(ctx, 'ruling', { ...line, text, gmOnly: true }, ...(seen ? [{ ...line, text: seen }] : []));
}

function withEntry<Value>(all: Record<string, Value>, id: string, value: Value | '' | null) {
  const others = Object.entries(all).filter(([other]) => other !== id);
  return Object.fromEntries(value === null || value === '' ? others : [...others, [id, value] as const]);
}

export const spotlightHandlers: Handles<'setScene' | 'pass' | 'place' | 'endSituation'> = {
  'fantasy-world.setScene': (ctx, { mode, first, tags }) => {
    const was = situation(ctx);
    ctx.action(mode ? `${mode} spotlight` : first ? 'who declares first' : 'scene Tags');
    writeSituation(ctx, { mode, first, tags: tags && [...new Set(tags)] });
    const changed = mode !== undefined && mode !== was.mode;
    if (changed) {
      announce(ctx, { together: 'Together', apart: 'Apart', hectic: 'Things turn hectic' }[mode]);
      writeSituation(ctx, { intents: {} });
    }
    const scene = onStage(ctx);
    const hectic = (mode ?? was.mode) === 'hectic';
    const reordered =
      first && first !== was.first && was.phase === 'declare' && scene.turn.acted.length === 0;
    if (hectic && (changed || reordered)) startDeclaring(ctx);
    else if (changed && scene.turn.current === null) beginTurn(ctx, scene, nextTurn(ctx));
  },
  'fantasy-world.pass': (ctx, input) => {
    const [scene, { mode, phase }] = [requireCastOnStage(ctx), situation(ctx)];
    ctx.action(mode === 'apart' ? 'cut' : 'pass');
    const { current } = onStage(asShown(ctx)).turn;
    if (mode === 'hectic' && phase === 'resolve' && current && !isPc(ctx, current))
      play(ctx, npcActs, { id: current });
    if (mode === 'hectic' && phase !== 'assess' && input.endPhase) endPhase(ctx);
    else beginTurn(ctx, scene, nextTurn(ctx));
  },
  'fantasy-world.place': (ctx, { id, intent, place, size }) => {
    const [who, was] = [ctx.records.get(castKind, id), situation(ctx)];
    ctx.action(`${size === undefined ? (intent === undefined ? 'place' : 'intent') : 'size'} of ${who.name}`);
    if (intent !== undefined) {
      const [before = '', typed] = [was.intents[id], keepingSecrets(ctx, was.intents[id], intent)];
      writeSituation(ctx, { intents: withEntry(was.intents, id, typed) });
      const gmOnly = [publicText(before), ''].includes(publicText(typed));
      if (typed && typed !== before) tell(ctx, ...castLine(who, `Intends: ${typed}`, { gmOnly }));
    }
    if (place !== undefined)
      writeSituation(ctx, { places: withEntry(was.places, id, keepingSecrets(ctx, was.places[id], place)) });
    if (size !== undefined) setSize(ctx, who, size);
  },
  'fantasy-world.endSituation': (ctx) => {
    ctx.action('end of the situation');
    tell(ctx, 'round', { about: [], title: 'The situation ends', text: 'Temp harm clears.' });
    // Whoever is in no scene at all has left this one, or some earlier situation that is over too.
    const strays = ctx.records
      .all(castKind)
      .filter(
        (who) =>
          sheetOf(who).harm.length > 0 && ctx.records.referring(sceneKind, who.group ?? who.id).length === 0,
      );
    play(ctx, endSituation, { also: strays.map(({ id }) => id) });
    const scene = onStage(ctx);
    if (scene.turn.current === null) beginTurn(ctx, scene, nextTurn(ctx));
  },
};
