import { useState } from "preact/hooks";
import { formatCount } from "../ui/numbers";
import { commit, view } from "../view/store";
import { set } from "../view/view";
import type { Outlet, SideKey } from "./types";

const MOST_LISTED = 200;
const FEW = 8;

/** An outlet is on one side at most. The second side, left empty, is all the others. */
export function OutletPicker({ side, known }: { side: SideKey; known: Outlet[] }) {
  const [typed, setTyped] = useState("");
  const { outlets, versusOutlets } = view.value;
  const own = side === "a" ? outlets : versusOutlets;
  const listed = known.filter(({ name }) => name.toLowerCase().includes(typed.trim().toLowerCase()));
  const rest = known.filter(({ name }) => !outlets.includes(name));
  const named = own.join(", ") || (rest.length === 1 && rest[0]?.name) || "Other outlets";
  const label = side === "a" ? "First outlets" : "Second outlets";

  function toggle(name: string) {
    const without = (names: readonly string[]) => names.filter((other) => other !== name);
    const [first, second] = [without(outlets), without(versusOutlets)];
    if (!own.includes(name)) (side === "a" ? first : second).push(name);
    commit(set({ outlets: first, versusOutlets: second }));
  }

  return (
    <>
      <button
        type="button"
        class={`button picker side-${side}`}
        popovertarget={`outlets-${side}`}
        aria-label={`${label}: ${named}`}
      >
        {named}
      </button>
      <div id={`outlets-${side}`} class="popover outlets" popover="auto" role="group" aria-label={label}>
        {known.length > FEW && (
          <input
            type="search"
            aria-label="Find an outlet"
            placeholder="Find an outlet"
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        )}
        {listed.slice(0, MOST_LISTED).map(({ name, articles }) => (
          <label key={name} class="row switch">
            <input
              type="checkbox"
              checked={own.includes(name)}
              disabled={outlets.length === 1 && outlets[0] === name}
              onChange={() => toggle(name)}
            />
            <span>{name}</span>
            <span class="quiet">{formatCount(articles)}</span>
          </label>
        ))}
        {listed.length > MOST_LISTED && <p class="quiet">Type to find the others.</p>}
        {listed.length === 0 && <p class="quiet">No outlet has this name.</p>}
        {side === "b" && <p class="quiet">With none ticked, all the others.</p>}
      </div>
    </>
  );
}
