// Put into the explorer before its own scripts. All times are in milliseconds.

/** A message posted from an animation frame arrives once the page's thread has painted that frame. */
function painted() {
  const { port1, port2 } = new MessageChannel();
  requestAnimationFrame(() => port2.postMessage(null));
  return new Promise((resolve) => (port1.onmessage = () => resolve(performance.now())));
}

const watch = (element, attribute, act) =>
  new MutationObserver(act).observe(element, { attributeFilter: [attribute] });

/** When the page, having changed, has painted something that matches. */
function shown(selector) {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      resolve(painted());
    });
    observer.observe(document, { subtree: true, childList: true, attributes: true });
  });
}

const within = (patience, work) =>
  Promise.race([work, new Promise((_, reject) => setTimeout(reject, patience, `over ${patience} ms`))]);

window.stopwatch = {
  firstGraph: shown(".canvas [data-from]"),

  /** Changes the view as the browser's Forward button does. */
  async visit([search, selector, patience]) {
    const [started, done] = [performance.now(), shown(selector)];
    history.pushState(null, "", `?${search}`);
    dispatchEvent(new PopStateEvent("popstate"));
    return (await within(patience, done)) - started;
  },

  /** Times from the next Enter. */
  arm([selector, patience]) {
    stopwatch.result = new Promise((resolve) => {
      const start = ({ timeStamp }) => resolve(within(patience, shown(selector)).then((end) => end - timeStamp));
      addEventListener("keydown", start, { capture: true, once: true });
    });
  },

  /** A pointer event is done in the first frame that shows its window or a later one. */
  timeDrag() {
    const [slider, graph] = [".grip-both", ".canvas svg"].map((part) => document.querySelector(part));
    const { waiting, times } = (stopwatch.drag = { waiting: [], times: [] });
    let moved;
    for (const type of ["pointerrawupdate", "pointermove"]) {
      addEventListener(type, (event) => (moved = event.timeStamp), true);
    }
    watch(slider, "aria-valuenow", () => waiting.push({ moved, day: Number(slider.ariaValueNow) }));
    watch(graph, "data-from", async () => {
      const day = Date.parse(graph.dataset.from) / 86400000;
      const done = waiting.splice(0, waiting.findIndex((event) => event.day === day) + 1);
      const now = await painted();
      times.push(...done.map((event) => now - event.moved));
    });
  },

  /** The lengths of the frames in which the graph moves on, for some steps of playback. */
  framesOfSteps([steps, patience]) {
    const graph = document.querySelector(".canvas svg");
    const frames = [];
    let [taken, movingUntil, last] = [0, 0, null];
    watch(graph, "data-from", () => {
      const glides = graph.getAnimations({ subtree: true }).map(({ effect }) => effect.getComputedTiming().endTime);
      taken++;
      movingUntil = performance.now() + Math.max(0, ...glides);
    });
    const run = new Promise((resolve) => {
      requestAnimationFrame(function frame(now) {
        if (last !== null && last < movingUntil) frames.push(now - last);
        last = now;
        if (taken >= steps && now > movingUntil) resolve(frames);
        else requestAnimationFrame(frame);
      });
    });
    stopwatch.result = within(patience, run);
  },
};
