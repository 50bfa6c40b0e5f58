/**
 * Makes a model's HTML fit to be shown. Three things hold it:
 *
 * - What could load or run anything is taken out.
 * - Its frame is sandboxed, with a policy that lets nothing load and only our one script run.
 * - That frame is inside another, whose policy keeps it from going to another address.
 *
 * Its own scripts never run. No policy keeps a script from WebRTC or from `rel=preconnect`.
 */
import DOMPurify from "dompurify";

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'";
const FORBIDDEN = "a area audio canvas form source template track video".split(" ");
/** An address may lead into the fragment itself, or be a picture. */
const ADDRESSES = ["href", "xlink:href", "src"];
const HARMLESS = /^(#|data:image\/)/;
const FETCHING = "action background cite poster srcset".split(" ");

/** The frame is as high as its content, so content as high as the frame would grow without end. */
const BY_VIEWPORT = /height\s*:[^;"}<>]{0,40}\d[dsl]?vh\b[^;"}<>]*/g;

const STYLE = `
  html { font: 14px/1.45 Roboto, system-ui, sans-serif; color: var(--text); }
  body { display: flow-root; margin: 0; overflow-wrap: break-word; }
  svg, img { max-width: 100%; }
  :where(svg:not([fill])) { fill: currentColor; }
  table { border-collapse: collapse; }
  :where(td, th) { padding: 4px 6px; }`;
const REPORT_HEIGHT = `
  addEventListener("DOMContentLoaded", () =>
    new ResizeObserver(() => parent.parent.postMessage(document.body.offsetHeight, "*"))
      .observe(document.body));`;

export interface Theme {
  dark: boolean;
  /** By the name of their variable. */
  colours: Record<string, string>;
}

/** Return the HTML with nothing in it that loads, runs or leads anywhere. */
export function cleaned(html: string): string {
  const body = DOMPurify.sanitize(html, {
    USE_PROFILES: { html: true, svg: true, svgFilters: true },
    ADD_TAGS: ["use"],
    FORBID_TAGS: FORBIDDEN,
    FORBID_ATTR: FETCHING,
    FORCE_BODY: true,
    RETURN_DOM: true,
  }) as Element;
  for (const element of body.querySelectorAll("*")) {
    for (const name of ADDRESSES) {
      if (!HARMLESS.test(element.getAttribute(name) ?? "#")) element.removeAttribute(name);
    }
  }
  return body.outerHTML.replace(BY_VIEWPORT, "height: auto");
}

/** Return the `srcdoc` of a frame with `sandbox="allow-scripts"`. The frame in it posts its height. */
export function framed(html: string, { dark, colours }: Theme): string {
  const nonce = crypto.getRandomValues(new Uint32Array(4)).join("");
  const head = `<!doctype html>
    <meta http-equiv="Content-Security-Policy" content="${POLICY}; form-action 'none'; script-src 'nonce-${nonce}'">
    <meta http-equiv="x-dns-prefetch-control" content="off">
    <meta name="color-scheme" content="${dark ? "dark" : "light"}">`;
  const variables = Object.entries(colours).map(([name, colour]) => `${name}: ${colour};`);
  const inner = document.createElement("iframe");
  inner.setAttribute("sandbox", "allow-scripts");
  inner.setAttribute("style", "position: fixed; inset: 0; width: 100%; height: 100%; border: 0");
  inner.setAttribute(
    "srcdoc",
    `${head}<style>:root { ${variables.join(" ")} } ${STYLE}</style>
    <script nonce="${nonce}">${REPORT_HEIGHT}</script>${html}`,
  );
  return head + inner.outerHTML;
}
