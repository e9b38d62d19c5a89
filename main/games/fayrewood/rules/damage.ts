import type { DamageKind } from '#shared/games/fayrewood/conflict';
import type { Sheet } from '#shared/games/fayrewood/sheet';
import { SEVERITIES } from '#shared/games/fayrewood/terms';
import type { BlowView, Damage } from '#shared/games/fayrewood/views';
import { type Person, type Room, roomOf } from './people';
import type { Rulebook } from './tables';

type Bands = Rulebook['damage'];

interface Worked extends Damage {
  steps: string[];
}

/** One wound, moved up for as long as there is no room for it. */
function wound(margin: number, room: Room, bands: Bands, called: string): Omit<Worked, 'stress'> {
  const from = Number(margin >= bands.majorFrom) + Number(margin >= bands.criticalFrom);
  const steps = [`${called} is ${SEVERITIES[from] ?? ''}`];
  for (const severity of SEVERITIES.slice(from)) {
    if (room[severity] > 0) return { wound: severity, steps };
    const next = SEVERITIES[SEVERITIES.indexOf(severity) + 1];
    steps.push(`no room for ${severity}: ${next ? `up to ${next}` : 'death'}`);
  }
  return { wound: 'dead', steps };
}

export function damage(kind: DamageKind, margin: number, room: Room, bands: Bands): Worked {
  if (margin === 0) return { stress: 0, wound: 'none', steps: ['No margin'] };
  if (kind === 'physical') return { stress: 0, ...wound(margin, room, bands, `Margin ${margin}`) };
  const stress = Math.min(margin, room.stress);
  const over = margin - stress;
  if (over === 0) return { stress, wound: 'none', steps: [`Margin ${margin} fits as stress`] };
  const rest = wound(over, room, bands, `an overflow of ${over}`);
  return {
    stress,
    wound: rest.wound,
    steps: [`Margin ${margin}`, `room for ${stress} stress`, ...rest.steps],
  };
}

/** As `2 stress and a major wound`. */
function describe({ stress, wound }: Damage): string {
  if (wound === 'dead') return 'dies';
  const parts = [stress > 0 && `${stress} stress`, wound !== 'none' && `a ${wound} wound`].filter(Boolean);
  return `takes ${parts.join(' and ') || 'no harm'}`;
}

/** A blow on the one with this id, and the fields of their sheet that it changes. */
export type Blow = Omit<BlowView, 'clash'> & { id: string; marks: Partial<Sheet> };

/** What a blow would do to someone as they stand. */
export function strike(
  { id, name, kind: role, sheet }: Person,
  kind: DamageKind,
  margin: number,
  rules: Rulebook,
): Blow {
  const worked = damage(kind, margin, roomOf(sheet, rules), rules.damage);
  const { stress, wound } = worked;
  const marked = wound === 'dead' ? { dead: true } : wound === 'none' ? {} : { [wound]: sheet[wound] + 1 };
  return {
    ...worked,
    id,
    victim: name,
    player: role === 'pc',
    text: `${name} ${describe(worked)}`,
    house: rules.damage.house(),
    marks: { stress: sheet.stress + stress, ...marked },
  };
}
