import type { ImportReport } from "../api/types";
import { formatCount, plural } from "../ui/numbers";

const MOST_ROWS = 500;

export function Report({ report }: { report: ImportReport }) {
  const { found, imported, already_present, skipped } = report;
  return (
    <div class="report" role="status">
      <h3>
        Imported {formatCount(imported)} of {plural(found, "article")}
      </h3>
      {already_present > 0 && (
        <p>
          {formatCount(already_present)} {already_present === 1 ? "was" : "were"} in the story already.
        </p>
      )}
      {skipped.length > 0 && (
        <div class="skipped">
          <table>
            <caption>
              {plural(skipped.length, "row")} skipped
              {skipped.length > MOST_ROWS && `; these are the first ${MOST_ROWS}`}
            </caption>
            <tbody>
              {skipped.slice(0, MOST_ROWS).map(({ where, reason }) => (
                <tr key={where}>
                  <th scope="row">{where}</th>
                  <td>{reason}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </div>
  );
}
