import { formatDay } from "../days/format";
import { openReader } from "../reader/open";
import { describeTerm } from "../terms/kinds";
import { openMenu } from "../terms/menu";
import { Chip } from "../ui/Chip";
import { Segmented } from "../ui/Segmented";
import { commit } from "../view/store";
import { set } from "../view/view";
import { asShare, track, tracked, trackedLabel } from "./answers";

export function Tracked() {
  const [label, term] = [trackedLabel.value, tracked.value];
  if (label === null) return null;
  const first = term?.first;
  return (
    <section class="tracked" aria-label="Tracking">
      <header>
        <h2>Tracking</h2>
        <Chip text={term?.label ?? label} action="Stop tracking" onRemove={() => track(null)} />
        {term && (
          <button
            type="button"
            class="link"
            aria-haspopup="menu"
            onClick={(event) => openMenu(term.label, event.currentTarget)}
          >
            Edit…
          </button>
        )}
      </header>
      <p class="quiet">
        {term && `${describeTerm(term)}, `}
        {term && !first && "only in articles that were updated after their date"}
        {first && (
          <button
            type="button"
            class="link"
            title="Read the first mention"
            onClick={() => openReader(first.article, first.sentence)}
          >
            first on {formatDay(first.date)}
          </button>
        )}
      </p>
      <div class="curve-choice">
        <span class="quiet">Curve of articles</span>
        <Segmented
          label="Curve of articles"
          options={[
            [false, "Number"],
            [true, "Share"],
          ]}
          chosen={asShare.value}
          onChoose={(share) => commit(set({ share }))}
        />
      </div>
    </section>
  );
}
