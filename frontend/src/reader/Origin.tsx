import type { Cited } from "../api/types";
import { formatDay } from "../days/format";

/** What a reader must know before trusting the article. Spans, so that it can stand in a button. */
export function Cautions({ of: { correction, updated } }: { of: Cited }) {
  return (
    <>
      {correction && (
        <span class="caution corrected">
          <strong>Corrected.</strong> <span dir="auto">{correction}</span>
        </span>
      )}
      {updated && (
        <span class="caution">
          <strong>Updated after its date.</strong> It tells of {formatDay(updated)}.
        </span>
      )}
    </>
  );
}

/** The rest of a citation after outlet and date. `titled` says that the title is shown already. */
export function Origin({ of, titled }: { of: Cited; titled?: boolean }) {
  const name = of.title ? !titled && of.title : of.url;
  return (
    <span class="origin">
      {name && (
        <span class="origin-name" title={name} dir="auto">
          {name}
        </span>
      )}
      <span class="origin-record" title="The imported file, and the record in it">
        {[of.file, of.record].filter(Boolean).join(" › ")}
      </span>
      <Cautions of={of} />
    </span>
  );
}
