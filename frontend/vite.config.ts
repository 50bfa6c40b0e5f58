import type { Plugin } from "vite";
import { defineConfig } from "vitest/config";

import { manual } from "./plugins/manual.ts";

/** Tells the integration the hashed name of each entry point. */
const entries: Plugin = {
  name: "entries",
  generateBundle(_, bundle) {
    const found = Object.values(bundle).flatMap((one) =>
      one.type === "chunk" && one.isEntry ? [[one.name, one.fileName]] : [],
    );
    const source = `${JSON.stringify(Object.fromEntries(found.sort()), null, 2)}\n`;
    this.emitFile({ type: "asset", fileName: "entries.json", source });
  },
};

export default defineConfig({
  base: "./",
  plugins: [entries, manual],
  build: {
    outDir: "../custom_components/brain/www",
    emptyOutDir: true,
    target: "es2021",
    modulePreload: false,
    license: { fileName: "licenses.md" },
    rolldownOptions: {
      input: {
        panel: "src/panel/panel.ts",
        cards: "src/cards/cards.ts",
        page: "src/insight/page.ts",
      },
      // Or else every icon of the panel would be in a chunk that every dashboard loads.
      optimization: { inlineConst: { mode: "all" } },
    },
  },
  test: { environment: "jsdom", testTimeout: 30_000 },
});
