import type { DemoPlayer } from './game';

/** The steps that several games' demos take, each made of real commands. */

/** Names the scene that the campaign was made with, and gives its id. */
export function setOpeningScene(gm: DemoPlayer, name: string, readAloud: string): string {
  const { id } = gm.play('scenes.get', {});
  gm.play('scenes.update', { id, name, readAloud });
  return id;
}

/** Puts a random table in a scene, with a face of its die for each row. */
export function addRandomTable(gm: DemoPlayer, scene: string, name: string, rows: string[]): void {
  const { id } = gm.play('lists.add', { name, dice: `d${rows.length}`, scene });
  for (const [place, row] of gm.play('lists.get', { id }).rows.entries())
    gm.play('lists.setRow', { id, row: row.id, text: rows[place] });
}
