/** What an entity picker offers, and how it is searched. */
import type { Hass } from "../../core/hass";
import { texts } from "../../core/texts";

type States = Hass["states"];

const SENSITIVE = /^(lock|alarm_control_panel)\./;

const t = texts({ whole: ["All of {domain}, now and later", "Alles aus {domain}, auch künftig"] });

export interface Candidate {
  id: string;
  name: string;
  /** The name and the id, as they are compared. */
  folded: [name: string, id: string];
}

function fold(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

function domainOf(id: string): string {
  return id.slice(0, id.indexOf("."));
}

export function isPattern(id: string): boolean {
  return id.endsWith(".*");
}

export function nameOf(states: States, id: string): string {
  if (isPattern(id)) return t("whole", { domain: domainOf(id) });
  const name: unknown = states[id]?.attributes.friendly_name;
  return typeof name === "string" && name ? name : id;
}

function isCovered(chosen: Set<string>, id: string): boolean {
  return chosen.has(id) || chosen.has(`${domainOf(id)}.*`);
}

/** Return the locks and alarms that are not among the chosen. */
export function suggestions(states: States, chosen: string[]): string[] {
  const taken = new Set(chosen);
  return Object.keys(states)
    .filter((id) => SENSITIVE.test(id) && !isCovered(taken, id))
    .sort();
}

/** Return the entities of these domains, or of all, and with `patterns` each whole domain too. */
export function candidates(states: States, domains: string[], patterns: boolean): Candidate[] {
  const ids = Object.keys(states).filter((id) => !domains.length || domains.includes(domainOf(id)));
  const wholes = patterns ? new Set(ids.map((id) => `${domainOf(id)}.*`)) : [];
  return [...wholes, ...ids].map((id) => {
    const name = nameOf(states, id);
    return { id, name, folded: [isPattern(id) ? id : fold(name), id] };
  });
}

/**
 * Return what has every word of the query and is not chosen, the likeliest first. A `domain.*`
 * that is typed out is offered even if the house has nothing of that domain yet.
 */
export function search(
  among: Candidate[],
  query: string,
  chosen: string[],
  patterns: boolean,
): Candidate[] {
  const wanted = fold(query.trim());
  const words = wanted.split(/\s+/);
  const taken = new Set(chosen);
  const ranks: [Candidate[], Candidate[], Candidate[]] = [[], [], []];
  for (const one of among) {
    const [name, id] = one.folded;
    if (isCovered(taken, id) || (!wanted && isPattern(id))) continue;
    if (!words.every((word) => name.includes(word) || id.includes(word))) continue;
    if (name === wanted || id === wanted) ranks[0].push(one);
    else ranks[name.startsWith(wanted) || id.startsWith(wanted) ? 1 : 2].push(one);
  }
  if (patterns && /^[a-z0-9_]+\.\*$/.test(wanted) && !ranks[0].length && !taken.has(wanted)) {
    ranks[0].push({ id: wanted, name: nameOf({}, wanted), folded: [wanted, wanted] });
  }
  return ranks.flat();
}
