import { castKind } from '#shared/table/cast';
import { listKind } from '#shared/table/lists';
import { noteKind } from '#shared/table/notes';
import { sceneKind } from '#shared/table/scenes';
import type { Reader } from '../core/context';
import { membersOf } from '../core/roster';
import { calledList } from '../table/lists/calls';
import { linksIn, Names } from '../table/notes/links';
import { callsOf } from '../text/links';

/** The scenes, their cast, lists and pinned notes, what those notes link to, and all that those lists can bring in. */
export function usedBy(ctx: Reader, sceneIds: string[]): Set<string> {
  const names = Names.of(ctx);
  const used = new Set(
    sceneIds.flatMap((id) => {
      const { cast, lists } = ctx.records.get(sceneKind, id);
      const notes = ctx.records.referring(noteKind, id);
      const linked = notes
        .flatMap(({ text }) => linksIn(names, text))
        .filter((to) => !ctx.records.find(sceneKind, to));
      return [id, ...cast, ...lists, ...notes.map((note) => note.id), ...linked];
    }),
  );
  // A set's loop also visits what is added on the way.
  for (const id of used) {
    const rows = ctx.records.find(listKind, id)?.rows ?? [];
    for (const { cast } of rows) if (cast) used.add(cast);
    for (const name of callsOf({ rows })) used.add(calledList(ctx, name)?.id ?? id);
    const who = ctx.records.find(castKind, id);
    if (who?.group) used.add(who.group);
    for (const member of who ? membersOf(ctx, who) : []) used.add(member.id);
  }
  return used;
}
