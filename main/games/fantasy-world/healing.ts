import type { PcSheet } from '#shared/games/fantasy-world/sheets';
import { type Ailment, AILMENTS, boxName, levelOfBox, TAINTS } from '#shared/games/fantasy-world/terms';
import type { SheetView } from '#shared/games/fantasy-world/views';
import type { CastMember } from '#shared/table/cast';
import { publicText } from '#shared/text/secrets';
import { capital } from '#shared/words';
import type { Reader, Writer } from '../../core/context';
import { membersOf } from '../../core/roster';
import { rulesOf } from '../../core/rule-table';
import { Refusal } from '../../errors/refusal';
import { addTag, bodyOf, patch, person, sheetOf } from './people';
import { healing } from './tables';

/** All that Healing Units could go to. A group's lasting harm is cleared by hand. */
export function ailmentsOf(ctx: Reader, who: CastMember): SheetView['ailments'] {
  if (who.kind === 'group') return [];
  const { serious, deadly } = rulesOf(ctx, healing).values;
  const { harm, taint, healing: had } = sheetOf(who);
  return AILMENTS.flatMap((id) => {
    if (id === 'taint' ? taint === 0 : !harm.includes(id)) return [];
    const name = id === 'taint' ? capital(TAINTS[taint] ?? '') : boxName(id, who);
    const needs = id === 'taint' ? taint : levelOfBox(id) === 'serious' ? serious : deadly;
    return { id, name, had: had[id] ?? 0, needs };
  });
}

export function ailmentOf(ctx: Reader, who: CastMember, box: Ailment) {
  const found = ailmentsOf(ctx, who).find(({ id }) => id === box);
  if (found) return found;
  const way = who.kind === 'group' ? 'Clear a group’s boxes by hand.' : 'Pick a box that is marked.';
  throw new Refusal('refused', `${who.name} has no such harm to heal. ${way}`);
}

export const withoutHealing = (had: PcSheet['healing'], box: string): PcSheet['healing'] =>
  Object.fromEntries(Object.entries(had).filter(([other]) => other !== box));

/** Units stay on their box between rests. The worst taint is cleansed first. */
export function heal(ctx: Writer, id: string, box: Ailment, units: number): string {
  const who = person(ctx, id);
  const { name, had, needs } = ailmentOf(ctx, who, box);
  const sheet = sheetOf(who);
  if (had + units < needs) {
    patch(ctx, id, { healing: { ...sheet.healing, [box]: had + units } });
    return `${name}: ${had + units} of ${needs} HU`;
  }
  patch(ctx, id, {
    healing: withoutHealing(sheet.healing, box),
    ...(box === 'taint' ? { taint: sheet.taint - 1 } : { harm: sheet.harm.filter((other) => other !== box) }),
    ...(box.startsWith('D') &&
      sheet.fate === 'brink' &&
      (box === 'D3' || !sheet.harm.includes('D3')) && { fate: null }),
  });
  if (box !== 'S1') return `${name}: healed`;
  const scars = who.tags.filter((tag) => /^scar( \d+)?$/.test(publicText(tag))).length;
  return `${name}: healed. ${addTag(ctx, id, scars > 0 ? `scar ${scars + 1}` : 'scar')}`;
}

export function clearTemp(ctx: Writer, who: CastMember): void {
  for (const one of [person(ctx, who.id), ...membersOf(ctx, who)]) {
    const { harm } = bodyOf(one);
    const lasting = harm.filter((box) => levelOfBox(box) !== 'temp');
    if (lasting.length < harm.length) patch(ctx, one.id, { harm: lasting });
  }
}
