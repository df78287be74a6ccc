/** @param {HTMLElement} button Gives Tuesday to Friday the opening hours of Monday. */
export function enhance(button) {
  button.onclick = () => {
    const [monday, ...later] = /** @type {NodeListOf<HTMLInputElement>} */ (
      button.closest("section")?.querySelectorAll("input[name$=times]")
    );
    for (const day of later.slice(0, 4)) day.value = monday.value;
  };
}
