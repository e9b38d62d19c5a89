// A real game keeps `rehearse` in `rules/rehearsal.ts`, where the worker finds it.
import { MOST_ROUNDS } from '#shared/rehearsal/views';
import type { Turn } from '#shared/table/scenes';
import type { Rehearsal } from '../../core/game';
import { ruleEdits } from '../../core/rule-table';
import { castOnStage, onStage } from '../../core/stage';
import { winnerAmong } from '../../rules/rehearsal';
import type { RuleEdits } from '../../rules/tables';
import { pass } from '../../rules/turns';
import type { Lamp } from './declarations';
import { readState } from './commands';
import { bearersFirst, burn, rulebook } from './rules';

interface Start {
  edits: RuleEdits;
  lamps: Lamp[];
  people: { id: string; party: boolean; sheet: object }[];
  turn: Turn;
}

const oilOf = (lamps: Lamp[], id: string) => lamps.find(({ bearer }) => bearer === id)?.oil ?? 0;

/** The side whose lamps burn longer wins. */
export const rehearsal: Required<Rehearsal<Start>> = {
  partyAim: 'random',
  roundName: 'Watch',
  read(ctx) {
    const { lamps } = readState(ctx);
    const people = castOnStage(ctx).map(({ id, name, kind, sheet }) => ({
      id,
      name,
      party: kind === 'pc',
      sheet,
    }));
    return {
      start: { edits: ruleEdits(ctx), lamps, people, turn: onStage(ctx).turn },
      fighters: people.map(({ id, name, party }) => {
        const left = oilOf(lamps, id);
        return { id, name, party, out: left === 0, tracks: [{ name: 'Oil', left }] };
      }),
      assumptions: ['Nobody lights another lamp.'],
      unused: people.map(({ name }) => ({ what: 'Fear', who: name })),
    };
  },
  rehearse: (start) => (tools) => {
    let [state, turn] = [{ rules: rulebook(start.edits), lamps: start.lamps }, start.turn];
    const order = start.people.map(({ id }) => id);
    const standing = () => start.people.map((who) => ({ ...who, left: oilOf(state.lamps, who.id) }));
    const rounds = () => turn.round - start.turn.round + 1;
    while (!winnerAmong(standing()) && rounds() < MOST_ROUNDS) {
      turn = pass(bearersFirst(state), order, turn);
      state = burn(state, { bearer: turn.current ?? '', round: turn.round }).state;
      tools.took?.('spotlight.next', {});
    }
    const fates = standing().map(({ id, left, sheet }) => ({
      down: left === 0,
      lost: [oilOf(start.lamps, id) - left],
      sheet,
    }));
    return { winner: winnerAmong(standing()), rounds: rounds(), fates };
  },
};
