import type { ruleCommands, RuleLabel, RuleTable, RuleValue } from '#shared/table/rules';
import type { Handlers, Reader } from '../../core/context';
import { rulesOf, storeRuleEdits, viewTable } from '../../core/rule-table';
import { runningSession } from '../../core/sessions';
import { theCampaign } from '../../core/stage';
import { Refusal } from '../../errors/refusal';
import { validated } from '../../errors/validation';
import { holdsWords, searchWords } from '../../text/fold';
import { setByHand } from './rulings';
import { referenceOf, searchRules } from './search';

function tableOf({ game }: Reader, id: string): RuleTable {
  const table = game.ruleTables.find((one) => one.id === id);
  if (table) return table;
  throw new Refusal(
    'not-found',
    `${game.info.name} has no rule table “${id}”. rules.tables lists those that it has.`,
  );
}

const nameOf = ({ label, column }: RuleLabel) => (column ? `${label}, ${column}` : label);

/** A value as the Rules screen shows it. */
function inWords(rule: RuleLabel | undefined, value: RuleValue | undefined): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return rule?.options?.find(([option]) => option === value)?.[1] ?? String(value);
}

export const ruleHandlers: Handlers<typeof ruleCommands> = {
  'rules.tables': (ctx) => ctx.game.ruleTables.map((table) => viewTable(ctx, table)),
  'rules.reference': (ctx, input) => {
    const words = searchWords(input.text);
    return referenceOf(ctx).filter(({ title, text }) => holdsWords([title, text], words));
  },
  'rules.search': (ctx, { text }) => searchRules(ctx, text),
  'rules.set': (ctx, input) => {
    const table = tableOf(ctx, input.table);
    const unknown = Object.keys(input.values).find((key) => !Object.hasOwn(table.values, key));
    if (unknown !== undefined)
      throw new Refusal('invalid', `“${table.name}” has no value called “${unknown}”.`);
    const was = rulesOf(ctx, table).values;
    const names = Object.fromEntries(Object.entries(table.values).map(([key, rule]) => [key, nameOf(rule)]));
    const checked = validated(table.schema, { ...was, ...input.values }, names);
    const keys = Object.keys(input.values);
    const { id, rules } = theCampaign(ctx);
    ctx.action(`edit ${table.name}`);
    const given = Object.fromEntries(keys.map((key) => [key, checked[key]]));
    storeRuleEdits(ctx, { ...rules, [table.id]: { ...rules[table.id], ...given } });
    const changes = keys
      .filter((key) => was[key] !== checked[key] && !table.values[key]?.long)
      .map((key) => {
        const [before, after] = [was, checked].map((values) => inWords(table.values[key], values[key]));
        return `${String(names[key])}: ${typeof was[key] === 'boolean' ? `now ${after}` : `${before} → ${after}`}`;
      });
    if (changes.length > 0 && runningSession(ctx))
      setByHand(ctx, { about: [id], text: `${table.name}. ${changes.join('; ')}` });
  },
  'rules.reset': (ctx, input) => {
    const table = tableOf(ctx, input.table);
    const { rules } = theCampaign(ctx);
    ctx.action(`reset ${table.name}`);
    const others = Object.entries(rules).filter(([key]) => key !== table.id);
    storeRuleEdits(ctx, Object.fromEntries(others));
    if (rules[table.id] && runningSession(ctx))
      setByHand(ctx, { about: [], text: `${table.name} is as it came.` });
  },
};
