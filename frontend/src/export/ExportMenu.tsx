import { useState } from "preact/hooks";
import { messageOf } from "../api/client";
import { Menu } from "../ui/Menu";
import { Notice } from "../ui/Notice";
import { ProgressBar } from "../work/ProgressBar";
import { type Choice, type Group, storyGroup, timelineGroup } from "./choices";
import { factsProgress } from "./facts";
import { download } from "./files";

const nameOf = ({ name, format }: Choice) => `${name} ${format}`;

function Choices({ more, onDone }: { more(): Group[]; onDone(): void }) {
  const [making, setMaking] = useState<string | null>(null);
  const [error, setError] = useState<string | null>(null);
  const isBusy = making !== null || factsProgress.value !== null;

  async function choose(choice: Choice, button: HTMLElement) {
    if (isBusy) return;
    setMaking(nameOf(choice));
    setError(null);
    try {
      download(await choice.make());
      onDone();
    } catch (failure) {
      setError(messageOf(failure));
      // It may have been on Cancel, which is gone now.
      button.focus();
    }
    setMaking(null);
  }

  return (
    <div class="exports">
      <Notice text={error} />
      {[timelineGroup(), ...more(), storyGroup()].map(({ title, detail, choices }) => (
        <div key={title} role="group" aria-label={title}>
          <p>
            <span class="kicker">{title}</span> <span class="quiet">{detail}</span>
          </p>
          {choices.map((choice) => (
            <button
              key={nameOf(choice)}
              type="button"
              class="row"
              aria-disabled={isBusy}
              onClick={(event) => choose(choice, event.currentTarget)}
            >
              {choice.name}{" "}
              <span class="quiet" aria-live="polite">
                {making === nameOf(choice) ? "Preparing…" : choice.format}
              </span>
            </button>
          ))}
        </div>
      ))}
      {factsProgress.value && <ProgressBar progress={factsProgress.value} />}
    </div>
  );
}

/** Exports what is on screen. `more` gives the groups that only this page has. */
export function ExportMenu({ more = () => [] }: { more?(): Group[] }) {
  return (
    <Menu name="Export" title="A briefing, a picture or a table of what is on screen">
      {(close) => <Choices more={more} onDone={close} />}
    </Menu>
  );
}
