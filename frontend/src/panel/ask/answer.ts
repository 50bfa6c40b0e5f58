import { mdiContentCopy } from "@mdi/js";
import { css, html, LitElement, render } from "lit";
import { property, query } from "lit/decorators.js";

import { texts } from "../../core/texts";
import { define } from "../../ui/define";
import { icon } from "../../ui/icon";
import { prose } from "../../ui/prose";
import { base } from "../../ui/styles";
import { copyAt } from "./copy";
import { patch, renderAnswer } from "./markdown";

const t = texts({ copy: ["Copy the code", "Code kopieren"] });

/** A piece of Claude's Markdown, which may still be growing. */
@define("brain-answer")
export class Answer extends LitElement {
  static override styles = [
    base,
    prose,
    css`
      article {
        overflow-wrap: anywhere;
      }
      article :is(h2, h3, h4, h5, h6) {
        margin: 20px 0 0;
        font-size: 1em;
        font-weight: 700;
      }
      article :is(h2, h3) {
        font-size: 1.15em;
      }
      article > :first-child {
        margin-top: 0;
      }
      hr {
        border: 0;
        border-top: 1px solid var(--line);
      }
      .code {
        display: flex;
        align-items: start;
        margin-top: 12px;
        border: 1px solid var(--line);
        border-radius: 12px;
        background: var(--surface);
      }
      .code pre {
        flex: 1;
        min-width: 0;
        margin: 0;
        padding-right: 0;
        background: none;
        line-height: 1.4;
      }
      .code svg {
        width: 18px;
        color: var(--muted);
      }
    `,
  ];

  @property() text = "";
  @query("article") private article!: HTMLElement;

  override render(): unknown {
    return html`<article></article>`;
  }

  override updated(): void {
    const answer = renderAnswer(this.text);
    for (const block of answer.querySelectorAll("pre")) {
      const box = document.createElement("div");
      box.className = "code";
      block.replaceWith(box);
      box.append(block);
      const press = (event: Event): void =>
        void copyAt(event, block.textContent.replace(/\n$/, ""));
      render(
        html`<button class="icon" aria-label=${t("copy")} @click=${press}>
          ${icon(mdiContentCopy)}
        </button>`,
        box,
      );
    }
    patch(this.article, answer);
  }
}
