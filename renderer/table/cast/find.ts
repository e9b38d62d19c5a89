import type { CastMember, CastRole } from '#shared/table/cast';
import { ask, valueOf } from '../../app/client';
import { useView } from '../../app/view';
import type { Choice } from '../../ui/menu';
import { ROLES } from './roles';

const OFFERED = 40;

/** The cast whose names fit what is typed, as choices for a picker. */
export async function castChoices(
  text: string,
  run: (who: CastMember) => unknown,
  { except = [], kind }: { except?: string[]; kind?: CastRole } = {},
): Promise<Choice[]> {
  const input = { name: text.slice(0, 200), kind, limit: OFFERED + except.length };
  return (valueOf(await ask('cast.page', input))?.items ?? [])
    .filter((who) => !except.includes(who.id) && !(useView().veiled && (who.hidden || who.group)))
    .map((who) => ({
      label: who.name,
      hint: ROLES[who.kind].one,
      icon: ROLES[who.kind].icon,
      run: () => run(who),
    }));
}
