// Runs in the page. Returns one line for each thing that is wrong inside brAIn's elements.
async () => {
  const TARGET_PX = 44;
  const FIELD_PX = 16;
  const SLACK_PX = 0.5;
  const TARGETS = `a[href], button, input, select, textarea, summary, [role=button], [role=link],
    [role=tab], [role=option], [role=menuitem], [role=checkbox], [role=radio], [role=switch]`;
  const FIELDS = "input:not([type=checkbox], [type=radio], [type=range]), select, textarea";

  const found = new Set();
  const ours = (element) => element.localName.startsWith("brain-");
  const drawnByUs = (element) => ours(element) || ours(element.getRootNode().host ?? element);
  const report = (what, element) => {
    const words = element.ariaLabel ?? element.textContent.trim().replace(/\s+/g, " ");
    const host = element.getRootNode().host?.localName;
    found.add(`${what}: <${element.localName}> "${words.slice(0, 40)}" in <${host}>`);
  };

  /** Return an element's children as they are laid out: through shadow roots and slots. */
  const childrenOf = (element) => {
    const slotted = element.assignedNodes?.() ?? [];
    return slotted.length ? slotted : [...(element.shadowRoot ?? element).childNodes];
  };
  const everything = (element) => [
    element,
    ...childrenOf(element).flatMap((child) => (child instanceof Element ? everything(child) : [])),
  ];
  const outermost = (element) =>
    ours(element)
      ? [element]
      : childrenOf(element).flatMap((child) => (child instanceof Element ? outermost(child) : []));

  /** Wait for the sidebar to slide and for colours to fade. */
  const settle = async () => {
    for (let n = 0; n < 3; n += 1) await new Promise(requestAnimationFrame);
    const roots = everything(document.body).flatMap((element) => element.shadowRoot ?? []);
    const moving = [document, ...roots]
      .flatMap((root) => root.getAnimations())
      .filter((one) => one.playState === "running" && one.timeline === document.timeline)
      .filter((one) => Number.isFinite(one.effect.getComputedTiming().endTime));
    await Promise.allSettled(moving.map((one) => one.finished));
  };

  const inRunningText = (link) => {
    const isInline = (element) => getComputedStyle(element).display === "inline";
    if (link.localName !== "a" || !isInline(link)) return false;
    let block = link;
    while (isInline(block) && block.parentElement) block = block.parentElement;
    return block.textContent.trim() !== link.textContent.trim();
  };

  const checkTarget = (element, style) => {
    if (!element.matches(TARGETS) || inRunningText(element)) return;
    const labels = element.matches("[type=checkbox], [type=radio]") ? element.labels : [];
    const sizes = [element, ...labels].map((one) => one.getBoundingClientRect());
    if (!sizes.some(({ width, height }) => Math.min(width, height) >= TARGET_PX - SLACK_PX)) {
      report("small target", element);
    }
    if (element.matches(FIELDS) && parseFloat(style.fontSize) < FIELD_PX) {
      report("small text in a field", element);
    }
  };

  const sticksOut = (box, room) =>
    box.width > 0 && (box.left < room.left - 1 || box.right > room.right + 1);
  const screen = { left: 0, right: document.documentElement.clientWidth };
  const anywhere = { left: -Infinity, right: Infinity };

  /** `room` is the nearest box around the element that has a visible edge or clips. */
  const walk = (element, room) => {
    const style = getComputedStyle(element);
    const box = element.getBoundingClientRect();
    const forScreenReaders = style.position === "absolute" && box.width <= 1;
    if (style.display === "none" || forScreenReaders) return;
    if (style.display !== "contents" && !element.checkVisibility()) return;
    if (["fixed", "absolute"].includes(style.position)) room = screen;
    if (drawnByUs(element) && style.visibility === "visible") {
      if (sticksOut(box, room)) report("sticks out", element);
      checkTarget(element, style);
      const scrolls = ["auto", "scroll"].includes(style.overflowX);
      const edged = parseFloat(style.borderRightWidth) > 0 || style.overflowX !== "visible";
      if (style.textOverflow === "ellipsis" || element.matches("pre[tabindex='0']")) {
        room = anywhere;
      } else if (edged && style.display !== "inline" && style.display !== "contents") {
        room = box;
        if (scrolls && element.scrollWidth > element.clientWidth + 1) {
          report("scrolls sideways", element);
        }
      }
    }
    if (element.matches("svg, select, textarea")) return;
    for (const child of childrenOf(element)) {
      if (child instanceof Element) walk(child, room);
      else if (child instanceof Text && child.data.trim() && drawnByUs(element)) {
        // Spaces may hang over the end of a line.
        const range = new Range();
        range.selectNodeContents(child);
        if (!sticksOut(range.getBoundingClientRect(), room)) continue;
        for (const word of child.data.matchAll(/\S+/g)) {
          range.setStart(child, word.index);
          range.setEnd(child, word.index + word[0].length);
          if (sticksOut(range.getBoundingClientRect(), room)) report("sticks out", element);
        }
      }
    }
  };

  await settle();
  const roots = outermost(document.body);
  if (!roots.length) return ["nothing of brAIn's is on the page"];
  if (document.documentElement.scrollWidth > screen.right) found.add("the page scrolls sideways");
  for (const root of roots) {
    const box = root.getBoundingClientRect();
    if (sticksOut(box, screen)) report("sticks out", root);
    walk(root, box.width ? box : screen);
  }

  const options = { resultTypes: ["violations"], elementRef: true, selectors: false };
  // axe does not know that a modal dialog is on top, and would skip the contrast of all it holds.
  const modals = everything(document.body).filter((element) => element.matches(":modal"));
  for (const { style } of modals) style.zIndex = 2 ** 30;
  const { violations } = await window.axe.run({ include: roots }, options);
  for (const { style } of modals) style.zIndex = "";
  for (const rule of violations) {
    for (const { element, impact, any } of rule.nodes) {
      if (["serious", "critical"].includes(impact) && drawnByUs(element)) {
        const ratio = any[0]?.data?.contrastRatio;
        report(`axe ${rule.id}${ratio ? ` (${ratio})` : ""}`, element);
      }
    }
  }
  return [...found];
};
