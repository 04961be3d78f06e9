// A show's own colours, over the defaults in theme.css.

const COLOURS = /** @type {const} */ (["accent", "backdrop", "seat_a", "seat_b"]);

/**
 * Black or white, whichever reads better on a colour.
 * @param {string} hex
 */
function inkOn(hex) {
  const [red, green, blue] = [1, 3, 5].map((at) => (Number.parseInt(hex.slice(at, at + 2), 16) / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.18 ? "#000000" : "#ffffff";
}

/** @param {Wire.LookView} look */
export function applyLook(look) {
  const { style } = document.documentElement;
  for (const name of COLOURS) {
    const colour = look[name];
    const property = name.replace("_", "-");
    style.setProperty(`--${property}`, colour);
    style.setProperty(`--on-${property}`, colour && inkOn(colour));
  }
}
