// Laying out a whole chapter at once would hold up a slow phone. So what is off screen waits, and follows a little at a time.

const BLOCKS_A_FRAME = 8;

/** Call it before the page is parsed. */
export function layOutInStages(): void {
  const { classList } = document.documentElement;
  classList.add("staged");
  addEventListener("DOMContentLoaded", async () => {
    for (const [index, block] of [...document.querySelectorAll("main > *")].entries()) {
      if (index % BLOCKS_A_FRAME === 0) await new Promise(requestAnimationFrame);
      block.classList.add("laid-out");
    }
    classList.remove("staged");
  });
}
