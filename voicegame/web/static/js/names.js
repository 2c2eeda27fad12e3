// Players' names: telling like ones apart, and reading several from one box.

const collator = new Intl.Collator("en", { sensitivity: "base" });

/** @param {string} name */
const lettersOf = (name) => name.match(/[\p{L}\p{N}]/gu) ?? [...name].slice(0, 1);

/** @type {(a: string | undefined, b: string | undefined) => boolean} */
const alike = (a, b) => collator.compare(a ?? "", b ?? "") === 0;

/**
 * One letter, or two where another name starts the same way: Gm and Gp for Grandma and Grandpa.
 * @param {string} name
 * @param {string[]} table everyone's names
 */
export function initials(name, table) {
  const [first = "", ...rest] = lettersOf(name);
  const rivals = table
    .filter((other) => other !== name)
    .map(lettersOf)
    .filter((other) => alike(other[0], first));
  if (!rivals.length) return first.toUpperCase();
  const own = rest.find((letter, at) => rivals.every((other) => !alike(other[at + 1], letter)));
  return first.toUpperCase() + (own ?? rest.at(-1) ?? "");
}

/**
 * "Ana, Ben and Cat" is three players, but "Mum and Dad" alone may be a team.
 * @param {string} text
 */
export function namesIn(text) {
  const parts = text.split(/[,;\n，、،]/);
  const last = parts.length > 1 ? (parts.pop()?.split(/(?:^|\s)(?:and|&)\s/i) ?? []) : [];
  return [...parts, ...last].map((name) => name.trim().replace(/\s+/g, " ")).filter(Boolean);
}

/**
 * What a style sheet needs to shrink these words until they fit.
 * @param {string} text
 */
export const measured = (text) => ({
  "--letters": [...text].length,
  "--longest": Math.max(...text.split(/[\s-]/).map((word) => [...word].length)),
});
