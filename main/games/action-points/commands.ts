import type { commands } from '#shared/games/action-points/index';
import type { BodyPreview } from '#shared/games/action-points/views';
import type { Handlers, Reader, Writer } from '../../core/context';
import type { Roll } from '../../dice/roller';
import { makeAttack, previewAttack, settle } from './attack';
import { setValues } from './by-hand';
import { makeCheck, previewCheck } from './check';
import type { Field } from './field';
import { decide, endFight, mettle, previewMettle, release, startFight, watch } from './fight';
import { play, rehearse } from './play';
import { deprive, harm, prepareRest, rest, wait } from './rest';
import { difficultyChange, paceBonus, teamModifier } from './rules/checks';
import { addTemplate, allTemplates, removeTemplate, updateTemplate } from './templates';
import { chanceOf, type Throw, viewOf } from './throws';
import { sheetView, stageView } from './views';

/** A command that plays a rule on the field. `label` names it for Undo. */
function playing<Input extends object, T>(
  label: string,
  rule: (field: Field, input: Input, roll: Roll) => T,
) {
  return (ctx: Writer, input: Input): T => {
    ctx.action(label);
    return play(ctx, (input as { anyway?: boolean }).anyway, (field) => rule(field, input, ctx.roll));
  };
}

/** What a rule would write in the log of each creature, and the Hardiness rolls that it calls for. */
function foresee(ctx: Reader, rule: (field: Field) => Throw[]): BodyPreview {
  return rehearse(ctx, (field) => {
    const rolls = rule(field).map((one) => ({
      ...viewOf(one),
      chance: chanceOf(one)(field.book.use('rest', 'hardiness')),
    }));
    const changes = field.lines.map(({ gm }) => ({
      name: gm.actor ?? '',
      text: [gm.text ?? gm.title, gm.outcome?.text].filter(Boolean).join(' '),
    }));
    return { changes, rolls };
  });
}

export const handlers: Handlers<typeof commands> = {
  'action-points.modifiers': (_, { ratio, pace, team }) => ({
    ...(ratio !== undefined && { difficulty: difficultyChange(ratio) }),
    ...(pace !== undefined && { pace: paceBonus(pace) }),
    ...(team && { team: teamModifier(team) }),
  }),
  'action-points.stage': stageView,
  'action-points.creature': (ctx, { id }) => sheetView(ctx, id),
  'action-points.set': setValues,

  'action-points.templates': allTemplates,
  'action-points.addTemplate': addTemplate,
  'action-points.updateTemplate': updateTemplate,
  'action-points.removeTemplate': removeTemplate,

  'action-points.previewCheck': (ctx, input) => rehearse(ctx, (field) => previewCheck(field, input)),
  'action-points.check': playing('check', makeCheck),
  'action-points.previewAttack': (ctx, input) => rehearse(ctx, (field) => previewAttack(field, input)),
  'action-points.attack': (ctx, input) =>
    playing(input.defer ? 'Deferred Action' : (input.kind ?? 'attack'), makeAttack)(ctx, input),
  'action-points.settle': playing('damage', settle),

  'action-points.startFight': playing('start of the fight', startFight),
  'action-points.endFight': playing('end of the fight', endFight),
  'action-points.watch': playing('Attention', watch),
  'action-points.release': playing('roll', release),
  'action-points.decide': playing('decision', decide),
  'action-points.previewMettle': (ctx, { id }) => rehearse(ctx, (field) => previewMettle(field, id)),
  'action-points.mettle': playing('Mettle check', mettle),

  'action-points.previewHarm': (ctx, input) =>
    foresee(ctx, (field) => {
      harm(field, input);
      return [];
    }),
  'action-points.harm': playing('damage', harm),
  'action-points.previewRest': (ctx, input) => foresee(ctx, (field) => prepareRest(field, input)),
  'action-points.rest': playing('rest', rest),
  'action-points.previewDeprive': (ctx, input) =>
    foresee(ctx, (field) => {
      deprive(field, input);
      return [];
    }),
  'action-points.deprive': playing('privation', deprive),
  'action-points.wait': playing('wait', wait),
};
