// Sentences that the server has translated, with gaps for the script to fill.

/**
 * `sentence` with each `{gap}` filled from `values`.
 * @param {string} sentence
 * @param {Record<string, string | number>} values
 */
export const filled = (sentence, values) =>
  sentence.replace(/{(\w+)}/g, (_, gap) => String(values[gap]));
