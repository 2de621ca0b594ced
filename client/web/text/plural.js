/**
 * Gives a function that writes a number with its noun, by the language's own rule.
 * @param {string} language
 * @returns {(one: string, other: string) => (count: number) => string}
 */
export function counter(language) {
  const rules = new Intl.PluralRules(language);
  return (one, other) => (count) => `${count.toLocaleString(language)} ${rules.select(count) === "one" ? one : other}`;
}
