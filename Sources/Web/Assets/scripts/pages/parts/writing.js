/** Puts the cursor in a composer or an editor as it opens. Closing an editor drops its changes. */

/** @param {HTMLDetailsElement} fold */
export function enhance(fold) {
  fold.ontoggle = () => {
    const words = /** @type {HTMLTextAreaElement} */ (fold.querySelector("textarea"));
    if (fold.open) {
      words.focus();
      words.setSelectionRange(words.value.length, words.value.length);
    } else if (fold.matches(".editing")) words.form?.reset();
  };
}
