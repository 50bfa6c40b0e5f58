// Scrolls the findings by `step` pixels a frame, and returns each frame's length in milliseconds.
async (main, { step, frames }) => {
  const lengths = [];
  let last = await new Promise(requestAnimationFrame);
  while (lengths.length < frames) {
    main.scrollBy(0, step);
    const now = await new Promise(requestAnimationFrame);
    lengths.push(now - last);
    last = now;
  }
  return lengths;
}
