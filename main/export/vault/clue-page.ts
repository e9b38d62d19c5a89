import type { Clue } from '#shared/table/clues';
import { secretBlock, unescapeSecretMarks } from '#shared/text/secret-block';
import { IDENTITY, page, readProperties } from './properties';
import { blocks, bullet, fromLine, readStretch, toLine, writeBullets } from './text';

/** The secrets and clues, as one checklist. Each has its id as the id of its block, which Obsidian does not show. */

export const CLUES = 'Secrets and clues';

export function writeClues(clues: Clue[]): string {
  const those = (revealed: boolean) =>
    writeBullets(
      clues.flatMap(({ id, text, line }) =>
        (line !== null) === revealed ? bullet(`[${revealed ? 'x' : ' '}] ${toLine(text)} ^${id}`) : [],
      ),
    );
  return page({ [IDENTITY]: 'clue' }, blocks(those(true), secretBlock(those(false))));
}

const CLUE = /^(?:\[(?<tick>.)\])?\s*(?<words>.*?)(?:\s+\^(?<id>[0-9a-f]{16}))?$/;

/** A clue that has been typed in has no id. `spare` is whatever is not a clue. */
export function readClues(text: string) {
  const lines = readProperties(text).body.replace(/^%%[ \t]*$/gm, '');
  const { bullets, prose } = readStretch(lines.replace(/%\\+%/g, unescapeSecretMarks));
  const clues = bullets.flatMap(({ line, under }) => {
    const { tick = ' ', words = '', id } = CLUE.exec(line)?.groups ?? {};
    const whole = [fromLine(words), writeBullets(under)].filter(Boolean).join('\n');
    return whole ? { id, text: whole, revealed: tick !== ' ' } : [];
  });
  return { clues, spare: prose };
}
