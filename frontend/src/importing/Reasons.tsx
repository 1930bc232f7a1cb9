import { formatCount } from "../ui/numbers";
import type { Skipped } from "./types";

const MOST_ROWS = 500;

interface Props {
  caption: string;
  rows: Skipped[];
  /** If there are more than the rows. */
  total?: number;
}

export function Reasons({ caption, rows, total = rows.length }: Props) {
  if (rows.length === 0) return null;
  const shown = rows.slice(0, MOST_ROWS);
  return (
    <div class="reasons">
      <table>
        <caption>
          {caption}
          {total > shown.length && `: the first ${shown.length} of ${formatCount(total)}`}
        </caption>
        <tbody>
          {shown.map(({ where, reason }, number) => (
            <tr key={number}>
              <th scope="row">{where}</th>
              <td>{reason}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
