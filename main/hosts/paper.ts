/** What a document may use while it is printed: nothing but what it holds. */
export const PAPER_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:";

export const PDF_SECONDS = 120;
