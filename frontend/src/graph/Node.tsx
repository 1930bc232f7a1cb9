import { collect } from "../cart/actions";
import { onActivate } from "../ui/keys";
import type { Emphasis } from "./emphasis";
import { fontOf } from "./lettering";
import type { Label } from "./scene";
import { useArrival } from "./use-arrival";

export const placeOf = ({ x, y }: Label) => ({
  transform: `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px)`,
});

export function Lettering({ label }: { label: Label }) {
  return (
    <text class={label.face} y={label.size * 0.36} style={{ font: fontOf(label.face, label.size) }}>
      {label.text}
    </text>
  );
}

interface Props {
  label: Label;
  emphasis: Emphasis;
  onPress(label: Label, event: PointerEvent): void;
}

export function Node({ label, emphasis, onPress }: Props) {
  const { text, halfWidth, halfHeight } = label;
  return (
    <g
      class={`node ${emphasis} ${useArrival()}`}
      role="button"
      tabindex={0}
      aria-label={`Add ${text} to the cart`}
      data-label={text}
      style={placeOf(label)}
      onPointerDown={(event) => onPress(label, event)}
      onKeyDown={onActivate(() => collect([text]))}
    >
      <rect x={-halfWidth} y={-halfHeight} width={2 * halfWidth} height={2 * halfHeight} rx={4} />
      <Lettering label={label} />
    </g>
  );
}
