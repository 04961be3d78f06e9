// The look tab: title, logo, colours and money label, tried on a sketch before they go on air.

import { el, find, setText } from "../common/dom.js";
import { money } from "../common/words.js";
import { attempt, fieldsOf, onPress, say, setNote } from "./feedback.js";
import { PictureField, showPicture } from "./picture-field.js";

const COLOURS = /** @type {const} */ (["accent", "backdrop", "seat_a", "seat_b"]);
const LEAST_CONTRAST = 3;

/** @param {string} name */
const propertyOf = (name) => name.replace("_", "-");

/** @param {string} name The desk itself keeps the theme's colours, so they can be read from it. */
const defaultOf = (name) =>
  getComputedStyle(document.body)
    .getPropertyValue(`--${propertyOf(name)}`)
    .trim();

/** @param {string} hex */
function luminance(hex) {
  const [red, green, blue] = [1, 3, 5].map((at) => (Number.parseInt(hex.slice(at, at + 2), 16) / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** @param {string[]} pair */
function contrast(...pair) {
  const levels = pair.map((hex) => luminance(hex) + 0.05);
  return Math.max(...levels) / Math.min(...levels);
}

/** @param {import("./desk.js").Desk} desk */
export function mountLook(desk) {
  /** @type {HTMLFormElement} */
  const form = find("#look-form");
  const fields = fieldsOf(form);
  const sketch = find("#sketch");
  let edited = false;
  find(".sketch-numbers").append(...[4, 9, 2, 3, 5, 7, 8, 1, 6].map((number) => el("span", {}, number)));

  const drawSketch = () => {
    for (const name of COLOURS) {
      sketch.style.setProperty(`--${propertyOf(name)}`, fields[name].value);
      sketch.style.setProperty(
        `--on-${propertyOf(name)}`,
        luminance(fields[name].value) > 0.18 ? "#000000" : "#ffffff",
      );
    }
    setText(find(".sketch-title bdi"), fields.title.value);
    showPicture(find(".sketch-title img"), desk, logo.id);
    for (const [at, amount] of sketch.querySelectorAll("[data-seat] span").entries()) {
      setText(amount, money(at ? 2500 : 12000, { money_label: fields.money_label.value }));
    }
    const faint = COLOURS.filter(
      (name) => name !== "backdrop" && contrast(fields[name].value, fields.backdrop.value) < LEAST_CONTRAST,
    ).map((name) => fields[name].parentElement?.textContent?.trim());
    setNote(find("#look-warning"), faint.length > 0 && `Hard to see against this backdrop: ${faint.join(", ")}.`);
    find("#look-unsaved").hidden = !edited;
  };
  const touch = () => {
    edited = true;
    drawSketch();
  };
  const logo = new PictureField(find("#logo"), desk, "logo", touch);

  let shown = "";
  /** @param {import("./desk.js").Desk["view"]} view */
  const follow = ({ title, look }) => {
    if (edited || shown === JSON.stringify([title, look])) return;
    shown = JSON.stringify([title, look]);
    fields.title.value = title;
    fields.money_label.value = look.money_label;
    for (const name of COLOURS) fields[name].value = look[name] ?? defaultOf(name);
    logo.id = look.logo;
    drawSketch();
  };

  const save = async () => {
    const colours = COLOURS.map((name) => [name, fields[name].value === defaultOf(name) ? null : fields[name].value]);
    const words = { title: fields.title.value, money_label: fields.money_label.value };
    await desk.command("set_look", { ...words, ...Object.fromEntries(colours), logo: await logo.settled() });
    edited = false;
    drawSketch();
    say("The new look is on the screens.");
  };

  form.addEventListener("input", touch);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(save, find("[type=submit]", form));
  });
  onPress("#default-colours", () => {
    for (const name of COLOURS) fields[name].value = defaultOf(name);
    touch();
  });
  desk.link.on("view", follow);
  return () => follow(desk.view);
}
