import type { RowDraft } from '#shared/table/lists';
import { named } from '#shared/words';
import { keyOf } from '../../table/lists/rows';
import { quoted } from './limits';

/** What a row may hold for another program to act on. */
const FOREIGN = new RegExp(
  [
    // A comment, a command or a directive.
    /^(?:\/\/|[;!] ?\w|:\w+:|\.\. \w+::)/,
    // A choice, a variable or a call. The label of one of Foundry's links is dealt with later.
    /(?<!\])\{[^{}]{1,200}\}|(?<!\[)\[[@|!#$][^[\]]{1,200}\]|<%|#\w+(?:\.\w+)?#/,
    // A weight, or a text in a line of code.
    /\^\d[\d.]{0,5}$|[^\d\s],\d{1,3}$|^["'].*["'],$/,
  ]
    .map(({ source }) => source)
    .join('|'),
);
/** People write `[a name]` for a blank to fill in, so this counts only in a file that is known to be a program's. */
const IN_BRACKETS = /(?<!\[)\[[^[\]]+\](?!\])/;

/** A warning of the rows that seem to be written for another program, and so come up otherwise than they would there. */
export function foreignSyntaxWarning(rows: RowDraft[], isForProgram = false): string | undefined {
  const foreign = rows.filter(({ text }) => FOREIGN.test(text) || (isForProgram && IN_BRACKETS.test(text)));
  if (!foreign[0]) return undefined;
  return (
    `The text for ${named(foreign.map(keyOf), 'and')} seems to hold another program’s marks, as in ${quoted(foreign[0].text)}. ` +
    'They are kept as plain text, and do nothing here. Write a call as [[Name]], and a weight as a range such as 1-3.'
  );
}
