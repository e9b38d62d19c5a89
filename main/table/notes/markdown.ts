import MarkdownIt from 'markdown-it';

// HTML in a note is escaped. Pictures are left as text, since showing one would reach out to the network.
const markdown = new MarkdownIt({ html: false, breaks: true }).disable('image');

export function renderMarkdown(text: string): string {
  return markdown.render(text);
}
