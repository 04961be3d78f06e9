// The public page that checks a match's dice: against its seed, and against what this device saw.

import { readAudit } from "../../features/records/verify/audit.js";
import { check } from "../../features/records/verify/check.js";
import { compare } from "../../features/records/verify/compare.js";
import { report } from "../../features/records/verify/report.js";
import { auditFields, downloadLink, matchChoice } from "../../features/records/verify/source.js";
import { fragment } from "../../lib/address.js";
import { api, apiFile, messageOf } from "../../lib/api.js";
import { el, find } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { languageChoice } from "../../ui/language-choice.js";

const given = fragment();
const [show, key] = [given.get("show"), given.get("key") ?? ""];
const matchesPath = `shows/${encodeURIComponent(show ?? "")}/matches`;
const choice = matchChoice((number) => examine(fetchAudit(number)));
const download = downloadLink();
const findings = report();
let latest = 0;

/** @param {import("../../features/records/verify/audit.js").Audit} audit */
function findingsOn(audit) {
  const { verdict, rolls, draws } = check(audit);
  if (!rolls || verdict.finding === "fails") return { verdicts: [verdict], audit, rolls, draws };
  const seen = compare(audit);
  // A tick must not stand above the news that the audit was rewritten.
  return { verdicts: seen.finding === "fails" ? [seen] : [verdict, seen], audit, rolls, draws };
}

/** @param {Promise<string> | string} source */
async function examine(source) {
  latest += 1;
  const mine = latest;
  // An earlier verdict must never stand beside a new audit.
  findings.draw(null);
  download.draw(null);
  try {
    const text = await source;
    if (mine !== latest) return;
    const audit = readAudit(text);
    findings.draw(findingsOn(audit));
    download.draw({ text, match: audit.match });
  } catch (error) {
    if (mine !== latest) return;
    findings.draw({
      verdicts: [{ finding: "open", headline: t("Nothing was checked"), details: [messageOf(error)] }],
    });
  }
}

/** @param {string} number */
async function fetchAudit(number) {
  return (await apiFile(`${matchesPath}/${encodeURIComponent(number)}/audit`, key)).text();
}

/** The match that the link names, or else the show's latest final one. */
async function fetchLinked() {
  /** @type {{items: Wire.MatchRecord[]}} */
  const { items } = await api(`${matchesPath}?order=newest&limit=100`, { key });
  if (!items.length) throw new Error(t("This show has played no match yet."));
  const chosen = given.get("match") ?? String((items.find(({ final }) => final) ?? items[0]).number);
  choice.draw({ matches: items, chosen });
  return fetchAudit(chosen);
}

const source = el("section", { id: "source", class: "panel", "aria-label": t("The audit") });
source.append(choice.node, ...auditFields(examine), download.node);
find("header").after(source, findings.node);
find("main").append(languageChoice());
addEventListener("hashchange", () => location.reload());
if (show && key) examine(fetchLinked());
