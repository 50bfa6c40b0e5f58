import { describe, expect, test } from "vitest";

import type { Brief, Severity, Summary } from "../core/summary";
import { FINDINGS_OPTIONS, select } from "./findings-config";
import { readConfig } from "./options";

const read = (given: object) => readConfig(FINDINGS_OPTIONS, given);

describe("a card's YAML", () => {
  test("gets its defaults, also for what is left blank", () => {
    expect(read({ title: null, max_findings: 50, hide_empty: undefined })).toEqual({
      title: "",
      min_severity: "info",
      max_findings: 50,
      show_answers: true,
      hide_empty: false,
    });
  });

  test("may hold Home Assistant's own keys", () => {
    const given = {
      type: "custom:brain-findings-card",
      disabled: false,
      visibility: [{ condition: "screen" }],
      grid_options: { columns: 6 },
      layout_options: { grid_rows: 2 },
      view_layout: { position: "sidebar" },
      card_mod: { style: "" },
    };
    expect(read(given)).toEqual(read({}));
  });

  test.each([
    [{ max_findings: 0 }, '"max_findings" must be a whole number from 1 to 50.'],
    [{ max_findings: 51 }, "from 1 to 50"],
    [{ max_findings: 2.5 }, "whole number"],
    [{ max_findings: "3" }, "whole number"],
    [{ min_severity: "bad" }, '"min_severity" must be one of critical, serious, warning, info.'],
    [{ hide_empty: "yes" }, '"hide_empty" must be true or false.'],
    [{ title: { text: "Hall" } }, '"title" must be text.'],
    [{ severity: ["info"] }, 'no option "severity". Its options are: title, min_severity,'],
    [{ constructor: 1 }, 'no option "constructor"'],
  ])("is refused for %j", (given, sentence) => {
    expect(() => read(given)).toThrow(sentence);
  });
});

describe("the findings that a card shows", () => {
  const severities: Severity[] = ["critical", "serious", "serious", "info"];
  const summary = {
    counts: { critical: 1, serious: 2, warning: 0, info: 70 },
    waiting: 73,
    findings: severities.map((severity) => ({ severity }) as Brief),
  } as Summary;

  test.each([
    [{ max_findings: 2 }, 2, 71, 0],
    [{ min_severity: "warning" }, 3, 0, 70],
    [{ min_severity: "serious", max_findings: 1 }, 1, 2, 70],
    [{ min_severity: "critical" }, 1, 0, 72],
  ])("with %j count those that the summary leaves out", (given, shown, more, lesser) => {
    expect(select(summary, read(given))).toEqual({
      shown: summary.findings.slice(0, shown),
      more,
      lesser,
    });
  });
});
