import { expect, it } from "vitest";

import { answerIn, askedAt, codeOf, isAnthropic, linkIn } from "./sign-in";

const LINK = "https://claude.ai/oauth/authorize?state=1";
const ASKED = "Paste code here if prompted >";

it.each([
  "http://claude.ai/oauth",
  "https://claude.ai.example.test/oauth",
  "https://claude.ai@example.test/",
  "https://someone@claude.ai/",
  "https://claude.ai:8443/",
  "javascript:alert(1)",
  null,
])("never offers %s", (link) => {
  expect(isAnthropic(link)).toBe(false);
  expect(isAnthropic(LINK)).toBe(true);
});

it("takes the link only once it is whole", () => {
  expect(linkIn(["visit:", LINK.slice(0, 30)])).toBeUndefined();
  expect(linkIn(["https://example.test", `visit: ${LINK}`, ASKED])).toBe(LINK);
});

it("reads the answer to the last code, without its echo", () => {
  const before = [LINK, `${ASKED} one`, "Too short.", ASKED, ""];
  const from = askedAt(before);
  const after = (...lines: string[]): string =>
    answerIn([...before.slice(0, 3), ...lines], from, "two#2");
  expect(after(`${ASKED} tw`)).toBe("");
  expect(after(`${ASKED} two#2`, "Login failed:", "expired", ASKED)).toBe("Login failed: expired");
  expect(after(`${ASKED} Login successful.`, "[exited]")).toBe("Login successful.");
});

it("makes one line of a pasted code", () => {
  expect(codeOf(" ab\n#c\x1bd\r")).toBe("ab#cd");
});
