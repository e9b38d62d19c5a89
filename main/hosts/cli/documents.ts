import path from 'node:path';
import { type ExportFormat, exportFormats } from '#shared/export';
import type { Paper } from '#shared/print';
import { Refusal } from '../../core/refusal';
import { saveFile } from '../save';
import { script } from './script';
import { write } from './terminal';

const ending = (file: string) => path.extname(file).slice(1).toLowerCase();

interface ExportOptions {
  format?: ExportFormat;
  session?: number;
  players?: boolean;
  out?: string;
}

export const exportLog = (file: string, { out, format, ...which }: ExportOptions) =>
  script(file, async ({ ask }) => {
    format ??= exportFormats.safeParse(ending(out ?? '')).data;
    const { text } = await ask('export.log', { format, ...which });
    if (out === undefined) await write(text);
    else saveFile(out, text);
  });

interface PrintOptions {
  name?: string;
  paper?: Paper;
  players?: boolean;
  out: string;
}

export const print = (file: string, what: string, { out, ...which }: PrintOptions) =>
  script(file, async ({ ask }) => {
    if (!['html', 'htm', 'pdf'].includes(ending(out))) {
      throw new Refusal(
        'invalid',
        `“${path.basename(out)}” must end in .html or .pdf, to say which to make.`,
      );
    }
    const { text } = await ask('print.document', { what, ...which });
    const pdf = ending(out) === 'pdf' && (await ask('print.pdf', { html: text }));
    saveFile(out, pdf ? Buffer.from(pdf.base64, 'base64') : text);
  });
