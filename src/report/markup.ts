/** HTML that is ready for the page. Any other value is escaped on its way in. */
export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

export type Content = Markup | string | number | false | null | undefined | readonly Content[];

const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };
const UNSAFE = /[&<>"']|(?![\t\n\r])\p{Cc}/gu;

function spell(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(spell).join('');
  if (content === false || content === null || content === undefined) return '';
  return String(content).replace(UNSAFE, (character) => ESCAPES[character] ?? '�');
}

/** The template's own line breaks and indents become one space. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(parts.map((part, at) => part.replace(/\n\s*/g, ' ') + spell(values[at])).join(''));
}

export const joined = (items: readonly Content[], separator: Content = ', '): Markup =>
  html`${items.map((item, at) => [at > 0 && separator, item])}`;

/** One of our own sentences, in which backticks mark a command. */
export const withCode = (sentence: string): Markup =>
  html`${sentence.split('`').map((part, at) => (at % 2 ? html`<code>${part}</code>` : part))}`;
