import { useFollow } from "../ui/use-follow";
import type { Languages } from "./types";

interface Props {
  /** A code. Empty is the choice that `automatic` names. */
  chosen: string;
  automatic?: string;
  onChoose(code: string): void;
}

export function LanguageSelect({ chosen, automatic, onChoose }: Props) {
  const known = useFollow<Languages>(() => "/api/languages");
  return (
    <label class="field">
      Language
      <select value={chosen} onChange={(event) => onChoose(event.currentTarget.value)}>
        {automatic && <option value="">{automatic}</option>}
        {known.data.value?.languages.map(({ code, name }) => (
          <option key={code} value={code}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
