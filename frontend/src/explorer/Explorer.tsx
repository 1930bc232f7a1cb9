import { Cart } from "../cart/Cart";
import { GraphPanel } from "../graph/GraphPanel";
import { Reader } from "../reader/Reader";
import { Results } from "../results/Results";
import { TimeSlider } from "../time-slider/TimeSlider";
import { TimelinePanel } from "../timeline/TimelinePanel";
import { Masthead } from "./Masthead";

export function Explorer() {
  return (
    <>
      <Masthead />
      <main class="explorer">
        <TimelinePanel />
        <GraphPanel />
        <div class="evidence">
          <Cart />
          <Results />
        </div>
        <Reader />
        <TimeSlider />
      </main>
    </>
  );
}
