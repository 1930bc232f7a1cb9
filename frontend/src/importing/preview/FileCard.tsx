import { formatDay } from "../../days/format";
import { formatCount, plural } from "../../ui/numbers";
import { Notes } from "../Notes";
import type { ArticlePart, FileReading, PreviewRow, ReadOptions } from "../types";
import { type Choose, DATE_ORDERS, PARTS } from "./parts";

interface Props {
  file: FileReading;
  rows: PreviewRow[];
  options: ReadOptions;
  onChoose: Choose;
}

/** One file as it was understood, with each column's origin to be corrected above it. */
export function FileCard({ file, rows, options, onChoose }: Props) {
  function columnFor(part: ArticlePart, name: string) {
    const option = `${part}_column` as const;
    return (
      <select
        aria-label={`${name} column`}
        value={file.chosen[part] ?? ""}
        onChange={(event) => onChoose({ [option]: event.currentTarget.value || null })}
      >
        {(options[option] || !file.chosen[part]) && (
          <option value="">{file.chosen[part] ? "(automatic)" : "(none)"}</option>
        )}
        {file.columns.filter(Boolean).map((column) => (
          <option key={column} value={column}>
            {column}
          </option>
        ))}
      </select>
    );
  }

  return (
    <section class="file-card" aria-label={file.name}>
      <p>
        <strong>{file.name}</strong>{" "}
        <span class="quiet">
          {file.kind} · {plural(file.articles, "article")}
          {file.skipped > 0 && ` · ${formatCount(file.skipped)} skipped`}
        </span>
      </p>
      <Notes notes={file.notes} />
      {file.date_order && (
        <label class="date-order">
          A date like 03/04 is read as
          <select
            value={file.date_order}
            onChange={(event) => onChoose({ date_order: event.currentTarget.value })}
          >
            {DATE_ORDERS.map(([order, name]) => (
              <option key={order} value={order}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      {(rows.length > 0 || file.columns.length > 0) && (
        <div class="rows understood">
          <table>
            <thead>
              <tr>
                {PARTS.map(([part, name]) => (
                  <th key={part} class={`part-${part}`}>
                    {name}
                    {file.columns.length > 0 && columnFor(part, name)}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map((row) => (
                <tr key={row.record}>
                  {PARTS.map(([part]) => (
                    <td key={part} class={`part-${part}`} dir="auto" title={row[part]}>
                      <div>{part === "date" ? formatDay(row.date) : row[part]}</div>
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </section>
  );
}
