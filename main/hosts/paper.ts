import { Refusal } from '../core/refusal';

/** What a document may use while it is printed: nothing but what it holds. */
export const PAPER_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:";

export const PDF_SECONDS = 120;

export const tooSlow = (seconds: number) =>
  new Refusal(
    'too-large',
    `The document was not ready after ${seconds} seconds. Print fewer things at a time.`,
  );
