/** What a published card's page loads. It has no login, and all that it shows is in the page. */
import { html, render } from "lit";

import { setLanguage, texts } from "../core/texts";
import "./view";
import type { Drawing, Version } from "./wire";

const t = texts({ none: ["The recorder is not running.", "Der Recorder läuft nicht."] });

interface Published {
  language: string;
  time_zone: string;
  /** With no title, it is the visual alone. */
  version: Version;
  drawing: Drawing | null;
}

const { language, time_zone, version, drawing } = JSON.parse(
  document.getElementById("card")?.textContent ?? "",
) as Published;
const locale = {
  language,
  config: { time_zone },
  locale: { time_format: "language", time_zone: "server" },
};

setLanguage(language);
render(
  html`<style>
      :root {
        color-scheme: light dark;
        background: #fff;
        font:
          14px/1.45 Roboto,
          system-ui,
          sans-serif;
      }
      @media (prefers-color-scheme: dark) {
        :root {
          background: #1c1c1c;
          --primary-text-color: #e1e1e1;
          --secondary-text-color: #9b9b9b;
          --divider-color: #e1e1e11f;
        }
      }
      body {
        max-width: 860px;
        margin: auto;
        padding: 16px;
      }
    </style>
    <brain-insight
      .version=${version}
      .drawing=${drawing ?? t("none")}
      .locale=${locale}
      ?bare=${!version.title}
    ></brain-insight>`,
  document.body,
);
