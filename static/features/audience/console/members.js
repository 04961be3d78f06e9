// The people in the audience, best first: finding one, and seating, rewarding, hiding or removing them.

import { el, setText, syncList, userText } from "../../../lib/dom.js";
import { isolated } from "../../../lib/format.js";
import { changed } from "../../../lib/redraw.js";
import { t, tn } from "../../../lib/words.js";
import { SEATS, seatName } from "../../../screens/console/names.js";
import { searchBox } from "../../../screens/console/search.js";
import { allowed, isHost, link, reportFailure, sendCommand, showApi } from "../../../screens/console/show.js";
import { button } from "../../../ui/button.js";
import { confirm, openForm } from "../../../ui/dialog.js";
import { field } from "../../../ui/fields.js";
import { dotted, section } from "../../../ui/layout.js";
import { openErase } from "../../shows/housekeeping.js";
import { mayFill, openPrize } from "./call-up.js";

const MOST_SHOWN = 30;

/** @param {Wire.ListedMember} person */
function about({ name, alias, rank, points, held, hidden, team }) {
  const madeUp = (held || !link.view.audience.own_names) && alias !== name;
  return dotted([
    madeUp && !hidden && t("On screen as {name}", { name: isolated(alias) }),
    points && !hidden && t("No. {place}", { place: rank }),
    tn("{count} point", "{count} points", points),
    hidden && t("Kept off the board"),
    team && isolated(team),
  ]);
}

/** Those whose names need checking come first. @param {string} search */
async function fetchMembers(search) {
  const query = { search, limit: MOST_SHOWN };
  /** @type {Array<{items: Wire.ListedMember[]}>} */
  const [best, toCheck] = await Promise.all([
    showApi.get("audience", query),
    link.crowd?.names_to_check ? showApi.get("audience", { ...query, to_check: true }) : { items: [] },
  ]);
  return [...new Map([...toCheck.items, ...best.items].map((each) => [each.member, each])).values()];
}

/** @returns {ConsoleWidget} */
export function memberList() {
  const [list, status] = [el("ol", { class: "roster members" }), el("small", { class: "muted", role: "status" })];

  /** @type {(type: string, fields: Record<string, unknown>) => Promise<void>} */
  const change = (type, fields) => reportFailure(sendCommand(type, fields).then(search));

  /** @param {Wire.ListedMember} person */
  async function remove({ member, name }) {
    const consequence = t(
      "Their phone is cut off, and their points and any class results go. They can join again while they have the code.",
    );
    const agreed = await confirm(t("Remove {name}?", { name: isolated(name) }), consequence, t("Remove"));
    if (agreed) change("dismiss", { member });
  }

  /** @param {Wire.ListedMember} person */
  function openTeam({ member, name, team }) {
    /** @type {string[]} */
    const teams = link.view.audience.teams;
    const options = teams.map((each) => el("option", { value: each, selected: each === team }, each));
    const choice = el("select", { translate: "no" }, options);
    const move = () => sendCommand("set_team", { member, team: choice.value }).then(search);
    openForm(isolated(name), [field(t("Team"), choice)], t("Save"), move);
  }

  /** @param {Wire.ListedMember} person */
  function row(person) {
    const { member, name, held, hidden } = person;
    const seats = SEATS.map((seat) =>
      button(seatName(seat), async () => (await mayFill(seat)) && change("seat", { seat, member }), "small"),
    );
    const allow = () => change("allow_name", { member });
    const erase = () => openErase(`shows/${link.show}/contestants/${member}`, link.key, name, search);
    const hide = () => change("hide_member", { member, hidden: !hidden });
    return el(
      "li",
      {},
      el("p", {}, userText(name), el("small", { class: "muted" })),
      held && allowed("allow_name") && button(t("Allow the name"), allow, "small primary"),
      allowed("seat") && seats,
      allowed("set_team") && button(t("Team…"), () => openTeam(person), "small"),
      allowed("adjust") && button(t("Prize…"), () => openPrize(person), "small"),
      allowed("hide_member") && button(hidden ? t("Unhide") : t("Hide"), hide, "small"),
      allowed("dismiss") && button(t("Remove"), () => remove(person), "small danger"),
      isHost(link.view) && button(t("Erase…"), erase, "small danger"),
    );
  }

  /** @param {Wire.ListedMember[]} members */
  function found(members) {
    syncList(
      list,
      members,
      ({ member, name, held, hidden, team }) => JSON.stringify([member, name, held, hidden, team, allowed("seat")]),
      row,
      (node, person) => setText(node.children[0].children[1], about(person)),
    );
    const more = members.length >= MOST_SHOWN ? t("There are more. Type to narrow the list.") : "";
    setText(status, members.length ? more : t("Nobody."));
  }

  const { input, search } = searchBox(fetchMembers, found, (cause) => {
    changed(list, null); // So that the next view asks again.
    setText(status, cause);
  });
  input.type = "search";
  const save = button(t("Save as CSV"), () => reportFailure(showApi.download("audience.csv")), "small");
  return {
    node: section(t("Members"), field(t("Find by name"), input), list, status, el("p", {}, save)),
    draw({ episode, audience }) {
      const { count, result, names_to_check } = link.crowd ?? {};
      if (changed(list, [count, result?.id, names_to_check, episode, audience.own_names, allowed("seat")])) search();
    },
  };
}
