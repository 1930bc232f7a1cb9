import { formatDay } from "../days/format";
import { formatCount } from "../ui/numbers";
import { part } from "../view/store";
import { change, type FigureSummary } from "./answers";

const chosen = part("mentions");

/** How a figure changed: the commonest in the order in which they came up. One can be chosen. */
export function Figures({ figures }: { figures: FigureSummary[] }) {
  const { figure } = chosen.value;
  if (figure) {
    return (
      <p class="chosen-figure">
        Only <strong>{figure}</strong>
        <button type="button" class="link" onClick={() => change({ figure: null })}>
          All figures
        </button>
      </p>
    );
  }
  if (figures.length < 2) return null;
  const most = Math.max(...figures.map(({ articles }) => articles));
  return (
    <table class="figures" aria-label="The commonest figures">
      <thead>
        <tr>
          <th scope="col">First given</th>
          <th scope="col">Figure</th>
          <th scope="col">Articles</th>
        </tr>
      </thead>
      <tbody>
        {figures.map(({ text, articles, first }) => (
          <tr key={text}>
            <td>{first ? formatDay(first) : "Unknown"}</td>
            <th scope="row">
              <button
                type="button"
                title="Only the sentences with this figure"
                onClick={() => change({ figure: text })}
              >
                {text}
              </button>
            </th>
            <td>
              {formatCount(articles)}
              <svg viewBox={`0 0 ${most} 1`} preserveAspectRatio="none" aria-hidden="true">
                <rect width={articles} height={1} />
              </svg>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
