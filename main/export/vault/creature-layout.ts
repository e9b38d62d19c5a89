import { stringify } from 'yaml';
import { creatureDraft, type CreatureField, creatureKind } from '#shared/table/bestiary';
import { secretBlock, unescapeSecretMarks } from '#shared/text/secret-block';
import { Refusal } from '../../errors/refusal';
import { validated } from '../../errors/validation';
import { addText } from './blocks';
import type { Block, Layout, Reading } from './layout';
import { propertiesIn } from './properties';
import { fieldsOf, omit } from './shapes';
import { blocks } from './text';

const COMMENT = /^%%[ \t]*\n(?<inner>[^]*?)^%%[ \t]*$/m;
const FENCE = /^```statblock[ \t]*\n(?<yaml>[^]*?)^```[ \t]*$/m;

function readStatBlock(yaml: string, reading: Reading): void {
  // The page's own name is the creature's.
  const lines = propertiesIn(yaml).filter(({ key }, at) => at > 0 || key !== 'name');
  reading.values.fields = lines.flatMap(({ key, values, typed }) =>
    reading.attempt(['fields'], typed, () => {
      if (!values)
        throw new Refusal(
          'invalid',
          'Write a label, a colon and a value. Put quotation marks round a value that holds a colon.',
        );
      return validated(creatureDraft.shape.fields.unwrap().element, { label: key, value: values.join('; ') });
    }),
  );
}

/** A stat block as Obsidian's Fantasy Statblocks has them, and then the text. All of it is secret. */
const body: Block = {
  heading: '',
  fields: ['fields', 'text'],
  write({ name, fields, text }) {
    const lines = [{ label: 'name', value: name }, ...(fields as CreatureField[])].map(({ label, value }) =>
      stringify({ [label]: value }, { lineWidth: 0, schema: 'failsafe' }),
    );
    return secretBlock(blocks(`\`\`\`statblock\n${lines.join('')}\`\`\``, text as string));
  },
  read(typed, reading) {
    const text = typed.replace(COMMENT, (whole, inner: string) =>
      FENCE.test(inner) ? unescapeSecretMarks(inner) : whole,
    );
    const fence = FENCE.exec(text);
    if (fence) readStatBlock(fence.groups?.yaml ?? '', reading);
    else reading.fault(['fields'], '', 'Its stat block has lost a line of ```, and is kept in its text.');
    addText(reading, 'text', text.replace(FENCE, '').trim());
  },
};

export const creatureLayout: Layout = {
  kind: creatureKind,
  folder: 'Bestiary',
  shapes: omit(fieldsOf(creatureKind.schema), 'imported'),
  blocks: [body],
  spareTo: 'text',
};
