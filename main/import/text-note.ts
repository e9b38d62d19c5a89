import MarkdownIt from 'markdown-it';
import type { Found } from '#shared/import';
import { checkLength, fitName, MAX_PROSE, type Warn } from './limits';

const markdown = new MarkdownIt();
const FRONT_MATTER = /^---\n[^]*?\n---(?:\n|$)/;

/** The whole text as one note, named by its first heading. */
export function readTextNote(source: string, fallbackName: string, warn: Warn): Found['notes'] {
  const text = source.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  if (!text.trim()) return [];
  checkLength(text, MAX_PROSE, 'The note');
  return [{ name: fitName(firstHeading(text) || fallbackName, warn), text }];
}

function firstHeading(text: string): string {
  const tokens = markdown.parse(text.replace(FRONT_MATTER, ''), {});
  const at = tokens.findIndex((token) => token.type === 'heading_open');
  const words = at < 0 ? [] : (tokens[at + 1]?.children ?? []);
  return words
    .map((token) => (token.type === 'softbreak' ? ' ' : token.content))
    .join('')
    .trim();
}
