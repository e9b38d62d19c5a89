import type { Weapon } from '#shared/games/action-points/schemas';
import { nearest } from './checks';

/** What each point of Brawn short of, or over, the weapon's need is worth. */
export interface Curves {
  shortfall: number;
  damageThirds: number;
  aimThirds: number;
  bowCap: number;
}

export function effectiveWeapon(weapon: Weapon, brawn: number, skill: number, curves: Curves) {
  const spare = brawn - weapon.brawn;
  const cap = { melee: Infinity, thrown: Infinity, bow: curves.bowCap, crossbow: 0 }[weapon.class];
  const curve = (thirds: number) =>
    nearest(spare < 0 ? spare * curves.shortfall : (Math.min(spare, cap) * thirds) / 3);
  return {
    damage: weapon.damage + curve(curves.damageThirds),
    hit: skill + weapon.hit + curve(curves.aimThirds),
    parry: skill + weapon.parry + curve(curves.aimThirds),
  };
}

const MOST_DAMAGE = 1_000_000_000;

/** `power` is the margin plus the weapon's effective damage. */
export function suggestedDamage(power: number, base: number, doubling: number): number {
  return Math.min(MOST_DAMAGE, nearest((base * 2 ** Math.min(60, power / doubling)) / 10) * 10);
}
