import { DASHES } from './scanner';

// The patterns of dice notation. Strings are for building other patterns; the rest are sticky, for a Scanner.

/** The letters of the rules that take a face or a comparison, longest first. */
export const FACE_RULES = 'r[roa]?|min?|max?|cs|[cd]?f|e';
const BARE_RULES = 'k[hl]?|[dp][hl]|ro?|s[ad]?';
/** A letter may follow only where it begins more notation, so that a label's first word is left alone. */
export const WORD_END = String.raw`(?=[^\p{L}]|$|x[\s\d(]|(?:${BARE_RULES})(?!\p{L})|(?:${FACE_RULES})[\d<>=])`;
const FUDGE_END = String.raw`(?=[^\p{L}]|$|x[\s\d(]|(?:k[hl]?|d[hl])(?!\p{L})|cs[\d<>=])`;
/** A `d`, or the German `W`, and its sides. */
export const DIE = String.raw`[dw](\d+|%|(?<=d)f(?:\.2(?!\d))?${FUDGE_END})`;
export const FUNCTIONS = 'floor|ceil|round|abs|min|max|pow';
/** `<!--` begins a secret. */
export const COMPARES = '>=|<=|==|<>|<(?!!--)|[>≥≤≠]';

export const FUNCTION = new RegExp(String.raw`(${FUNCTIONS})\s*\(`, 'iy');
export const SIGN = new RegExp(`[+${DASHES}]`, 'y');
export const COMPARISON = new RegExp(COMPARES, 'y');
export const ADVANTAGE = /(adv|dis)(?![\p{L}\d'’-])/iuy;
export const TAG = /\[([^[\]]{1,60})\]|\/\*([^[\]]{1,60}?)\*\//y;

const SPELLINGS = { '≥': '>=', '≤': '<=', '≠': '<>', '=': '==' } as const;

/** A comparison's sign in its tidy spelling. */
export const comparisonSign = (typed: string) =>
  (typed in SPELLINGS ? SPELLINGS[typed as keyof typeof SPELLINGS] : typed) as
    | '>='
    | '>'
    | '<='
    | '<'
    | '=='
    | '<>';
