import { WORDING } from "../questions";
import type { Question } from "../types";
import { type Choose, DATE_ORDERS } from "./parts";

interface Props {
  question: Question;
  onChoose: Choose;
  /** Null if nothing could be imported without this file. */
  onLeave: (() => void) | null;
}

/** A choice that a file leaves open, above the file's first rows as they are written. */
export function Asking({ question, onChoose, onLeave }: Props) {
  const { file, option, columns, rows } = question;
  const answer = (value: string, name = value) => (
    <button key={value} type="button" class="button" onClick={() => onChoose({ [option]: value })}>
      {name}
    </button>
  );
  const ofOrder = option === "date_order";
  return (
    <section class="asking" aria-label={`Question about ${file}`}>
      <div role="alert">
        <p class="quiet">
          {file} cannot be read until you choose{ofOrder ? "" : " one of the column names below"}.
        </p>
        <h4>{WORDING[option]}</h4>
      </div>
      {ofOrder && <p class="answers">{DATE_ORDERS.map(([order, name]) => answer(order, name))}</p>}
      <div class="rows as-written">
        <table>
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column}>{ofOrder || !column ? column : answer(column)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, number) => (
              <tr key={number}>
                {row.map((cell, place) => (
                  <td key={columns[place]} dir="auto">
                    {cell}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {onLeave && (
        <p>
          <button type="button" class="link" onClick={onLeave}>
            Leave this file out
          </button>
        </p>
      )}
    </section>
  );
}
