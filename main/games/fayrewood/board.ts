import type { Commitment } from '#shared/games/fayrewood/conflict';
import { LANES } from '#shared/games/fayrewood/terms';
import type {
  BlowView,
  Board,
  ClashView,
  CommitmentView,
  ConflictView,
  PublicView,
  Row,
} from '#shared/games/fayrewood/views';
import type { Reader } from '../../core/context';
import type { PublicReader } from '../../core/gate/public-reader';
import { titleOf, withWords } from './lines';
import {
  commitmentOf,
  type Battlefield,
  battlefieldOf,
  type Fight,
  isConcealed,
  isDeclaring,
  isFight,
  type Party,
  stateOf,
} from './rules/battlefield';
import { byTrack, capacitiesOf, type Person } from './rules/people';
import { canMeet, type Clash, isAttack, laneOf } from './rules/plan';
import { batchOf, waitingBlows } from './rules/resolving';
import type { Rulebook } from './rules/tables';
import { readState } from './storage';

function rowOf({ id, name, concealed, sheet }: Person, rules: Rulebook): Row {
  const tracks = byTrack((track) => ({ marked: sheet[track], capacity: capacitiesOf(sheet, rules)[track] }));
  return { id, name, concealed, dead: sheet.dead, tracks };
}

function viewCommitment(fight: Fight, one: Commitment): CommitmentView {
  const { outcome, ...fields } = one;
  return {
    ...fields,
    actorName: fight.person(one.actor).name,
    targetName: one.target === null ? '' : fight.person(one.target).name,
    fighter: fight.partyOf(one.actor)?.who.id ?? one.actor,
    concealed: isConcealed(fight, one),
  };
}

function viewClash(fight: Fight, clash: Clash): ClashView {
  const { lead, partner, lane, state } = clash;
  const batch = state === 'open' ? batchOf(fight, clash) : null;
  const answers = fight.conflict.commitments
    .filter(
      (one) => state === 'open' && isAttack(lead) && one !== partner && !one.outcome && canMeet(lead, one),
    )
    .map((one) => ({ id: one.id, label: withWords(titleOf(one), one.text) }));
  return {
    id: lead.id,
    lane,
    state,
    lead: viewCommitment(fight, lead),
    partner: partner && viewCommitment(fight, partner),
    answers,
    batch: batch && { name: batch.group.name, count: batch.clashes.length },
    outcome: lead.outcome,
  };
}

/** What a blow does to an NPC depends on a sheet that the players do not have, so they get only its margin. */
function viewBlows(ctx: Reader, fight: Fight): BlowView[] {
  return waitingBlows(fight).map(({ marks, id, ...blow }) => {
    const dealt = commitmentOf(fight, blow.clash).outcome?.blow;
    if (!ctx.forPlayers || blow.player || !dealt) return blow;
    const text = `${blow.victim} takes ${dealt.kind} damage, margin ${dealt.margin}`;
    return { ...blow, stress: 0, wound: 'none', text, steps: [] };
  });
}

function viewConflict(ctx: Reader, fight: Fight): ConflictView {
  const { turn, first, commitments, leftOver = false } = fight.conflict;
  return {
    turn,
    first,
    leftOver,
    phase: isDeclaring(fight) ? 'declare' : 'resolve',
    clashes: fight.plan.map((clash) => viewClash(fight, clash)),
    later: commitments.filter(({ later }) => later).map((one) => viewCommitment(fight, one)),
    blows: viewBlows(ctx, fight),
  };
}

/** Whoever is going for them, nearest first, or else the first of the other side who is in sight. */
function likeliestFoe(battlefield: Battlefield, party: Party): string | null {
  const attackers = (battlefield.conflict?.commitments ?? [])
    .filter(
      (one) =>
        isAttack(one) && battlefield.partyOf(one.target ?? '') === party && battlefield.isActive(one.actor),
    )
    .sort((a, b) => Number(b.action === 'melee') - Number(a.action === 'melee'))
    .flatMap(({ actor }) => battlefield.partyOf(actor) ?? []);
  const others = battlefield.parties.filter(({ who }) => who.side !== party.who.side && who.side !== 'apart');
  return [...attackers, ...others].find(({ who, dead }) => !dead && !who.concealed)?.who.id ?? null;
}

export function board(ctx: Reader): Board {
  const battlefield = battlefieldOf(readState(ctx));
  const { rules } = battlefield;
  return {
    ladder: rules.ladder,
    fighters: battlefield.parties.map((party) => ({
      id: party.who.id,
      name: party.who.name,
      side: party.who.side,
      concealed: party.who.concealed,
      dead: party.dead,
      rows: party.heads.map((head) => rowOf(head, rules)),
      state: stateOf(battlefield, party),
      foe: likeliestFoe(battlefield, party),
    })),
    conflict: isFight(battlefield) ? viewConflict(ctx, battlefield) : null,
  };
}

/** Commitments go unpaired, since someone hidden may take up a defence. */
export function playerView(ctx: PublicReader): PublicView {
  const battlefield = battlefieldOf(readState(ctx));
  const { conflict, rules } = battlefield;
  if (!conflict) return { conflict: null };
  const seen = conflict.commitments.filter(({ later }) => !later);
  const laneFor = (one: Commitment) => laneOf(one, conflict.engaged, rules);
  /** A defence stands with the first attack in sight that it could meet. */
  function shownIn(one: Commitment) {
    const met =
      one.action === 'defend' ? seen.filter((attack) => isAttack(attack) && canMeet(attack, one)) : [];
    return LANES.find((lane) => met.some((attack) => laneFor(attack) === lane)) ?? laneFor(one);
  }
  const commitments = seen
    .filter((one) => !(one.carried && one.action === 'defend'))
    .map((one) => ({
      lane: shownIn(one),
      actor: battlefield.person(one.actor).name,
      action: one.action,
      target: one.target === null ? null : battlefield.person(one.target).name,
      text: one.text,
    }))
    .sort((a, b) => LANES.indexOf(a.lane) - LANES.indexOf(b.lane));
  return { conflict: { turn: conflict.turn, first: conflict.first, commitments } };
}
