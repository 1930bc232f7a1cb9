import { formatCount, plural } from "../ui/numbers";
import { Notes } from "./Notes";
import { reworded } from "./questions";
import { Reasons } from "./Reasons";
import type { ImportReport } from "./types";

export function Report({ report }: { report: ImportReport }) {
  const { found, imported, copies, already_present, removed, skipped, remarks, language_note } = report;
  const tally = [
    [copies, "grouped as copies: kept, but each group counts once"],
    [already_present - removed, "repeated word for word, and stored only once"],
    [removed, "removed by you earlier, and left out"],
    [skipped.length, "skipped"],
  ] as const;
  const reasons = reworded(skipped, (file) => report.files.find(({ name }) => name === file)?.unanswered);
  return (
    <div class="report" role="status">
      <h3>
        {found === 0 ? "No new articles" : `Imported ${formatCount(imported)} of ${plural(found, "article")}`}
      </h3>
      <ul class="tally">
        {tally
          .filter(([count]) => count > 0)
          .map(([count, what]) => (
            <li key={what}>
              <strong>{formatCount(count)}</strong> {what}
            </li>
          ))}
      </ul>
      <Notes files={report.files} notes={language_note ? [language_note] : []} />
      <Reasons caption="Why they were skipped" rows={reasons} />
      <Reasons caption="Good to know" rows={remarks.map(({ where, text }) => ({ where, reason: text }))} />
    </div>
  );
}
