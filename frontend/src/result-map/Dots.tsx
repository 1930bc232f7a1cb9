import { useRef } from "preact/hooks";
import { bounds } from "../graph/layout/geometry";
import { citation } from "../reader/citation";
import { openReader } from "../reader/open";
import { beside } from "../ui/keys";
import { clamp } from "../ui/numbers";
import { useSize } from "../ui/use-size";
import { part } from "../view/store";
import { chosenGroup, type Dot, type Group, toggleGroup } from "./answers";

const TALLEST = 230;
const WIDEST_DOT = 15;
const NAME_HEIGHT = 15;
const SIDE_ROOM = 22;
const LETTER_WIDTH = 5.5;
const reading = part("reading");

/** The pixels that a dot's width takes, and where the map's origin is then. */
function fit(groups: Group[], width: number) {
  const all = bounds(groups.map(({ x, y, radius }) => ({ x, y, halfWidth: radius, halfHeight: radius })));
  const [across, down] = [2 * all.halfWidth, 2 * all.halfHeight];
  const scale = Math.min(WIDEST_DOT, (width - 2 * SIDE_ROOM) / across, TALLEST / down);
  return {
    scale,
    height: down * scale + NAME_HEIGHT + 4,
    x: (x: number) => width / 2 + (x - all.x) * scale,
    y: (y: number) => 2 + (y - all.y + all.halfHeight) * scale,
  };
}

/** Left and right go through a group from its middle outwards. Up and down go from group to group. */
function stepped(groups: Group[], from: Dot | null, key: string): Dot | undefined {
  const dots = groups.flatMap((group) => group.dots);
  const place = from ? dots.indexOf(from) : -1;
  const group = groups.findIndex((each) => from && each.dots.includes(from));
  const steps: Record<string, Dot | undefined> = {
    ArrowRight: beside(dots, place, true),
    ArrowLeft: beside(dots, place, false),
    ArrowDown: beside(groups, group, true)?.dots[0],
    ArrowUp: beside(groups, group, false)?.dots[0],
  };
  return steps[key];
}

interface Props {
  groups: Group[];
  pointed: Dot | null;
  onPoint(dot: Dot | null): void;
}

export function Dots({ groups, pointed, onPoint }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const width = useSize(frame)?.width ?? 0;
  const { scale, height, x, y } = fit(groups, width);

  function press(event: KeyboardEvent) {
    const next = stepped(groups, pointed, event.key);
    if (next) onPoint(next);
    else if (event.key === "Enter" && pointed) openReader(pointed.id);
    else return;
    event.preventDefault();
  }

  function caption(group: Group) {
    const room = Math.floor((2 * group.radius * scale + 2 * SIDE_ROOM) / LETTER_WIDTH);
    const { key } = group;
    const text = key.length > room ? `${key.slice(0, room - 1).trimEnd()}…` : key;
    const half = (text.length * LETTER_WIDTH) / 2;
    return (
      <text x={clamp(x(group.x), half, width - half)} y={y(group.y + group.radius) + 11}>
        {text}
      </text>
    );
  }

  return (
    <div
      class="dots"
      ref={frame}
      role="listbox"
      tabIndex={0}
      aria-label="Articles on the map. The arrow keys move among them, and Enter opens one."
      aria-activedescendant={pointed ? `dot-${pointed.id}` : undefined}
      onKeyDown={press}
      onPointerLeave={() => onPoint(null)}
    >
      {width > 0 && (
        <svg width={width} height={height} role="presentation">
          {groups.map((group) => (
            <g
              key={group.key}
              class={chosenGroup.value ? (group === chosenGroup.value ? "chosen" : "dimmed") : undefined}
            >
              <g
                role="button"
                tabindex={-1}
                aria-label={`Group ${group.key}`}
                onClick={() => toggleGroup(group)}
              >
                <circle class="disc" cx={x(group.x)} cy={y(group.y)} r={group.radius * scale + 1} />
                {caption(group)}
              </g>
              {group.dots.map((dot) => (
                <circle
                  key={dot.id}
                  id={`dot-${dot.id}`}
                  class={dot.id === reading.value?.article ? "dot read" : "dot"}
                  role="option"
                  aria-selected={dot === pointed}
                  aria-label={citation(dot)}
                  cx={x(dot.x)}
                  cy={y(dot.y)}
                  r={0.32 * scale}
                  stroke-width={0.3 * scale}
                  onPointerEnter={() => onPoint(dot)}
                  onClick={() => openReader(dot.id)}
                />
              ))}
            </g>
          ))}
        </svg>
      )}
    </div>
  );
}
