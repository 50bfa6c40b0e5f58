import type { ITheme } from "@xterm/xterm";

const NAMES = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"];
const BRIGHT = NAMES.map((name) => `bright${name.charAt(0).toUpperCase()}${name.slice(1)}`);
const ON_LIGHT = `#24292f #c62828 #2e7d32 #8a6100 #1565c0 #8e24aa #00798a #d0d4d9
  #666d75 #d32f2f #1b7f37 #946200 #0b6bcb #9c36b5 #007c91 #f4f5f7`;
const ON_DARK = `#30343a #f28b82 #81c995 #fdd663 #8ab4f8 #d7aefb #78d9ec #d0d4d9
  #9aa0a6 #f6aea9 #a8dab5 #fde293 #aecbfa #e9d2fd #a1e4f2 #ffffff`;

/** Return the emulator's colours, from those that Home Assistant's theme gives an element. */
export function themeOf({ color, backgroundColor }: CSSStyleDeclaration): ITheme {
  const [red = 0, green = 0, blue = 0] = (color.match(/[\d.]+/g) ?? []).map(Number);
  const dark = red + green + blue > 3 * 128;
  const palette = (dark ? ON_DARK : ON_LIGHT).split(/\s+/);
  return {
    ...Object.fromEntries([...NAMES, ...BRIGHT].map((name, index) => [name, palette[index]])),
    foreground: color,
    background: backgroundColor,
    cursor: color,
    cursorAccent: backgroundColor,
    selectionBackground: dark ? "#4fc3f755" : "#039be544",
  };
}
