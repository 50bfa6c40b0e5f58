import { ROOT } from "../routes";

export const HELP = `${ROOT}/help`;

export function addressOf(page: string, heading = ""): string {
  return `${HELP}/${page}${heading && `#${heading}`}`;
}

/** Return where a link on a page leads in the panel, or nothing if its target is not bundled. */
export function rewrite(href: string, page: string): string | undefined {
  if (/^https?:\/\//.test(href)) return href;
  const [file = "", heading] = href.split("#");
  const name = file ? /^(?:\.\/)?([\w-]+)\.md$/.exec(file)?.[1] : page;
  return name && addressOf(name, heading);
}

/** Return what gives each heading of one page the anchor that GitHub would. */
export function anchors(): (heading: string) => string {
  const seen = new Map<string, number>();
  return (heading) => {
    const slug = heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-");
    const before = seen.get(slug) ?? 0;
    seen.set(slug, before + 1);
    return before ? `${slug}-${before}` : slug;
  };
}
