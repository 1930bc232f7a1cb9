import { commit, part } from "../view/store";
import { set } from "../view/view";

const method = part("method");

export function MethodSwitch() {
  const on = method.value === "paper";
  return (
    <label class="switch" title="Hu et al. 2011: breakpoints where the themes of the articles change most">
      <input
        type="checkbox"
        checked={on}
        onChange={() =>
          commit(set({ method: on ? null : "paper", length: null, nullStates: null, why: null }))
        }
      />
      The paper’s method
    </label>
  );
}
