import type { Award } from '#shared/games/carrington/index';
import type { CharacterSheet } from '#shared/games/carrington/sheet';
import { ENDINGS, POOR, SPECTACULAR } from '#shared/games/carrington/terms';
import type { Character } from '#shared/games/carrington/views';
import { Refusal } from '../../../errors/refusal';
import type { Tools } from '../../../rules/tools';
import { andThen, characterIn, type Growth, type Played, type State, unchanged, withSheet } from './state';
import type { Rulebook } from './tables';

/** XP buys Advances, which raise the Ability Rank. Dread brings Manifestations, which raise the Eldritch Rank. */

export const mostDread = ({ eldritchRank }: CharacterSheet, { growth }: Rulebook): number =>
  Math.max(1, growth.mostDread - (eldritchRank - POOR));

export const advanceCost = ({ abilityRank }: CharacterSheet, { growth }: Rulebook): number =>
  growth.advanceCost + (growth.risingCost ? abilityRank - POOR : 0);

/** Poor takes one Advance to leave behind, Fair two, and so on. */
export const advancesNeeded = ({ abilityRank }: CharacterSheet): number => abilityRank - POOR + 1;

/** How their story would end with one more Manifestation, if it would. */
export function endingAhead({ abilityRank, eldritchRank }: CharacterSheet): CharacterSheet['ending'] {
  if (eldritchRank < abilityRank) return null;
  return abilityRank === SPECTACULAR ? 'apotheosis' : 'monster';
}

function grow(was: State, id: string, changes: Partial<CharacterSheet>, how: Growth, by = 0): Played {
  const state = withSheet(was, id, changes);
  return { state, events: [{ kind: 'grew', who: characterIn(state, id), how, by }] };
}

function stillPlayed(state: State, id: string): Character {
  const who = characterIn(state, id);
  if (!who.sheet.ending) return who;
  const why = `The story of ${who.name} has ended (${ENDINGS[who.sheet.ending]}).`;
  throw new Refusal('refused', `${why} Clear the Ending on their sheet to play on.`);
}

/** Whoever was absent gets the least that was given to anyone present. */
export function awardXp(
  state: State,
  { awards, inSession }: { awards: Award[]; inSession: boolean },
): Played {
  const earned = awards.flatMap(({ xp }) => xp ?? []);
  const least = earned.length > 0 ? Math.min(...earned) : 0;
  return awards.reduce((played, { id, xp }) => {
    const { sheet } = characterIn(played.state, id);
    // An award in mid-session is for this session, unless the last one is still owed.
    const award = inSession && sheet.award !== 'owed' ? 'given' : null;
    const by = xp ?? least;
    return andThen(played, (now) => grow(now, id, { xp: Math.min(999, sheet.xp + by), award }, 'xp', by));
  }, unchanged(state));
}

export function advance(state: State, { id }: { id: string }, { forbid }: Tools): Played {
  const { name, sheet } = stillPlayed(state, id);
  const cost = advanceCost(sheet, state.rules);
  if (sheet.xp < cost) forbid(`An Advance costs ${cost} XP, and ${name} has ${sheet.xp}. Award more first.`);
  if (sheet.advanced) forbid(`${name} has bought this session’s one Advance. Buy another after the next.`);
  const paid = { xp: Math.max(0, sheet.xp - cost), advanced: true, advances: sheet.advances + 1 };
  if (paid.advances < advancesNeeded(sheet)) return grow(state, id, paid, 'advance', cost);
  if (sheet.abilityRank === SPECTACULAR)
    return grow(state, id, { ...paid, advances: advancesNeeded(sheet), ending: 'retired' }, 'ending');
  return grow(state, id, { ...paid, advances: 0, abilityRank: sheet.abilityRank + 1 }, 'rank', cost);
}

export function manifest(state: State, { id }: { id: string }, { forbid }: Tools): Played {
  const { name, sheet } = stillPlayed(state, id);
  const [most, ending] = [mostDread(sheet, state.rules), endingAhead(sheet)];
  const { needsFullDread, dreadLeft } = state.rules.growth;
  if (needsFullDread && sheet.dread < most)
    forbid(
      `A Manifestation comes with full Dread, and ${name} has ${sheet.dread} of ${most}. Mark more first.`,
    );
  if (ending) return grow(state, id, { ending }, 'ending');
  const changes = { dread: Math.min(sheet.dread, dreadLeft), eldritchRank: sheet.eldritchRank + 1 };
  return grow(state, id, changes, 'manifestation');
}

/** Dread rises for each of these characters, and their XP falls due unless it has been given. */
export function endSession(state: State, { ids }: { ids: string[] }): Played {
  return ids.reduce((played, id) => {
    const { sheet } = characterIn(played.state, id);
    if (sheet.ending) return played;
    const room = Math.max(0, mostDread(sheet, state.rules) - sheet.dread);
    const by = Math.min(room, state.rules.growth.sessionDread);
    const award = sheet.award === 'given' ? null : 'owed';
    return andThen(played, (now) => grow(now, id, { dread: sheet.dread + by, award }, 'dread', by));
  }, unchanged(state));
}
