import { useState } from "preact/hooks";
import { request, storyApi } from "../api/client";
import { Report } from "../importing/Report";
import type { ImportReport } from "../importing/types";
import { afterChanges } from "../live/changes";
import { Confirm } from "../ui/Confirm";
import { Failed } from "../ui/Failed";
import { formatCount, plural } from "../ui/numbers";
import { useAnswer } from "../ui/use-answer";
import { useWork } from "../work/use-work";
import { formatMoment } from "./moments";
import { Section } from "./Section";
import type { PastImport } from "./types";

const FIRST = 5;
const MORE = 50;

function Past({ past, url, onUndo }: { past: PastImport; url: string; onUndo(): void }) {
  const [open, setOpen] = useState(false);
  const report = useAnswer<ImportReport>(open ? url : null);
  const { label, imported_at, undone_at, imported, skipped, only_here } = past;
  return (
    <li class={undone_at ? "undone" : undefined}>
      <div>
        <strong>{label}</strong>
        <p class="quiet">
          {formatMoment(imported_at)} · {formatCount(imported)} imported
          {skipped > 0 && `, ${formatCount(skipped)} skipped`} ·{" "}
          <button type="button" class="link" aria-expanded={open} onClick={() => setOpen(!open)}>
            Report
          </button>
        </p>
      </div>
      {undone_at ? (
        <span class="quiet">Undone</span>
      ) : (
        <Confirm
          action="Undo"
          question={`This takes out the ${plural(only_here, "article")} that no other import brought.`}
          agree="Undo import"
          onAgree={onUndo}
        />
      )}
      <Failed resource={report} />
      {report.data.value && <Report report={report.data.value} />}
    </li>
  );
}

export function Imports({ name }: { name: string }) {
  const [limit, setLimit] = useState(FIRST);
  const listed = useAnswer<{ total: number; imports: PastImport[] }>(
    afterChanges(storyApi(name, "/imports", { limit })),
  );
  const { total, imports = [] } = listed.data.value ?? {};
  const { status, run } = useWork();
  return (
    <Section title="Imports" status={status} resource={listed}>
      {total === 0 && <p class="quiet">None yet.</p>}
      <ul class="source-list">
        {imports.map((past) => {
          const url = storyApi(name, `/imports/${past.id}`);
          const undo = () => run("Undoing", () => request(url, "DELETE"));
          return <Past key={past.id} past={past} url={url} onUndo={undo} />;
        })}
      </ul>
      {total !== undefined && total > imports.length && (
        <button type="button" class="link" onClick={() => setLimit(limit + MORE)}>
          {plural(total - imports.length, "earlier import")}
        </button>
      )}
    </Section>
  );
}
