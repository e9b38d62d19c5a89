import type { commands } from '#shared/games/action-points/index';
import type { Handlers } from '../../core/context';
import { bodyPreview, rollPreview } from './previews';
import { makeAttack, previewAttack } from './rules/attack';
import { makeCheck, previewCheck } from './rules/check';
import { pure } from './rules/encounter';
import { endFight, setFighter, settle, startFight, watch } from './rules/fight';
import { difficultyChange, paceBonus, teamModifier } from './rules/formulas';
import { harm } from './rules/harm';
import { deprive, prepareRest, rest, wait } from './rules/rest';
import { decide, mettle, previewMettle, release } from './rules/waiting';
import { playing, trial } from './storage';
import { addTemplate, allTemplates, removeTemplate, updateTemplate } from './templates';
import { stageView } from './views';

/** What the window's forms call the fields of these commands, for when one is refused. */
export const LABELS = {
  ...{ actors: 'Who acts', ids: 'Who it is for', ap: 'AP', baseAp: 'Base AP', modifier: 'Modifier' },
  ...{
    difficulty: 'Difficulty',
    ratio: 'Times as hard',
    measures: 'Measures',
    trigger: 'Trigger',
    skills: 'Skills',
  },
  ...{ range: 'Range', arcing: 'Arcing penalty', defenceAp: 'AP spent on the defence' },
  ...{ defenceModifier: 'Modifier to the defence', dice: 'Real dice', total: 'Real dice', amount: 'Damage' },
  ...{ times: 'How many', days: 'Days', without: 'Going without', seconds: 'The wait, in seconds' },
  ...{ name: 'Name', baseline: 'Baseline', unit: 'Unit' },
  ...{ wind: 'Wind per AP', stamina: 'Stamina per AP', encumbrance: 'Encumbrance' },
};

export const handlers: Handlers<typeof commands> = {
  'action-points.modifiers': (_, { ratio, pace, team }) => ({
    ...(ratio !== undefined && { difficulty: difficultyChange(ratio) }),
    ...(pace !== undefined && { pace: paceBonus(pace) }),
    ...(team && { team: teamModifier(team) }),
  }),
  'action-points.stage': stageView,
  'action-points.setFighter': playing('change by hand', pure(setFighter)),

  'action-points.templates': allTemplates,
  'action-points.addTemplate': addTemplate,
  'action-points.updateTemplate': updateTemplate,
  'action-points.removeTemplate': removeTemplate,

  'action-points.previewCheck': rollPreview(previewCheck),
  'action-points.check': playing('check', pure(makeCheck)),
  'action-points.previewAttack': rollPreview(previewAttack),
  'action-points.attack': playing(
    (_, { defer, kind = 'attack' }) => (defer ? 'Deferred Action' : kind),
    pure(makeAttack),
  ),
  'action-points.settle': playing('damage', pure(settle)),

  'action-points.startFight': playing('start of the fight', pure(startFight)),
  'action-points.endFight': playing('end of the fight', pure(endFight)),
  'action-points.watch': playing('Attention', pure(watch)),
  'action-points.release': playing('roll', pure(release)),
  'action-points.decide': playing('decision', pure(decide)),
  'action-points.previewMettle': (ctx, input) => previewMettle(trial(ctx, input).play, input),
  'action-points.mettle': playing('Mettle check', pure(mettle)),

  'action-points.previewHarm': bodyPreview(harm),
  'action-points.harm': playing('damage', pure(harm)),
  'action-points.previewRest': bodyPreview(prepareRest),
  'action-points.rest': playing('rest', pure(rest)),
  'action-points.previewDeprive': bodyPreview(deprive),
  'action-points.deprive': playing('privation', pure(deprive)),
  'action-points.wait': playing('wait', pure(wait)),
};
