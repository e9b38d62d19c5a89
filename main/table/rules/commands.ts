import { campaignKind } from '#shared/campaign';
import type { ruleCommands } from '#shared/table/rules';
import type { Handlers, Reader } from '../../core/context';
import { Refusal } from '../../core/refusal';
import { validated } from '../../core/validation';
import { theCampaign } from '../scenes/stage';
import { rulesOf, type RuleTable } from './rule-table';

function tableOf({ game }: Reader, id: string): RuleTable {
  const table = game.ruleTables.find((one) => one.id === id);
  if (table) return table;
  throw new Refusal(
    'not-found',
    `${game.info.name} has no rule table “${id}”. rules.tables lists those that it has.`,
  );
}

export const ruleHandlers: Handlers<typeof ruleCommands> = {
  'rules.tables': (ctx) =>
    ctx.game.ruleTables.map((table) => {
      const { values, sources } = rulesOf(ctx, table);
      return {
        id: table.id,
        name: table.name,
        values: Object.entries(table.values).map(([key, { label, source }]) => ({
          key,
          label,
          value: values[key],
          source: sources[key] ?? source,
        })),
      };
    }),
  'rules.set': (ctx, input) => {
    const table = tableOf(ctx, input.table);
    const unknown = Object.keys(input.values).find((key) => !Object.hasOwn(table.values, key));
    if (unknown !== undefined)
      throw new Refusal('invalid', `“${table.name}” has no value called “${unknown}”.`);
    const checked = validated(table.schema, { ...rulesOf(ctx, table).values, ...input.values });
    const given = Object.fromEntries(Object.keys(input.values).map((key) => [key, checked[key]]));
    const { id, rules } = theCampaign(ctx);
    ctx.action(`edit ${table.name}`);
    ctx.records.update(campaignKind, id, {
      rules: { ...rules, [table.id]: { ...rules[table.id], ...given } },
    });
  },
  'rules.reset': (ctx, input) => {
    const table = tableOf(ctx, input.table);
    const { id, rules } = theCampaign(ctx);
    ctx.action(`reset ${table.name}`);
    const others = Object.entries(rules).filter(([key]) => key !== table.id);
    ctx.records.update(campaignKind, id, { rules: Object.fromEntries(others) });
  },
};
