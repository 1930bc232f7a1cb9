interface Props<Value> {
  label: string;
  options: [value: Value, name: string][];
  chosen: Value;
  onChoose(value: Value): void;
}

export function Segmented<Value>({ label, options, chosen, onChoose }: Props<Value>) {
  return (
    <div class="segmented" role="group" aria-label={label}>
      {options.map(([value, name]) => (
        <button key={name} type="button" aria-pressed={value === chosen} onClick={() => onChoose(value)}>
          {name}
        </button>
      ))}
    </div>
  );
}
