// Says when a page is out of touch or its key is refused, and flashes when the host is looking for this screen.

import { el, setText } from "./dom.js";

/** A page that is only just loading has nothing to apologise for. */
const CONNECTING_GRACE_MS = 1200;
const FLASH_MS = 3000;

const WORDS = {
  connecting: "Connecting to the show…",
  lost: "Out of touch with the show. Reconnecting…",
  refused: "This link's key is wrong or was replaced. Ask the host for a new link.",
  live: "",
};

/**
 * Also sets `data-link` on the root element to the status, for a page that dims what may be stale.
 * @param {import("./link.js").Link<any>} link
 */
export function attachStatus(link) {
  const banner = el("div", { class: "link-status", role: "alert", hidden: true });
  const flash = el("div", { class: "link-flash", hidden: true }, el("span", {}, `This is screen ${link.screenId}`));
  document.body.append(banner, flash);

  const draw = () => {
    document.documentElement.dataset.link = link.status;
    banner.dataset.status = link.status;
    banner.hidden = link.status === "live";
    setText(banner, WORDS[link.status]);
  };
  document.documentElement.dataset.link = link.status;
  if (link.status === "connecting") setTimeout(draw, CONNECTING_GRACE_MS);
  else draw();
  link.on("status", draw);

  let flashing = 0;
  link.on("signal", ({ signal }) => {
    if (signal !== "flash") return;
    flash.hidden = false;
    clearTimeout(flashing);
    flashing = setTimeout(() => {
      flash.hidden = true;
    }, FLASH_MS);
  });
}
