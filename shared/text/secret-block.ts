/**
 * Whole lines as one secret, between two lines of `%%`. A mark among them would end the secret early, so it gets a
 * backslash, which `unescapeSecretMarks()` takes out again.
 */
export const secretBlock = (text: string) => text && `%%\n${text.replace(/%(?=\\*%)/g, '%\\')}\n%%`;

export const unescapeSecretMarks = (text: string) => text.replace(/%\\(?=\\*%)/g, '%');
