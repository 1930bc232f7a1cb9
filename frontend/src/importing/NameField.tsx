export function NameField({ name, onName }: { name: string; onName(name: string): void }) {
  return (
    <label class="field story-name">
      Story name
      <input
        type="text"
        required
        pattern="[^\/]*[^\/\s.][^\/]*"
        title="A name without a slash"
        value={name}
        onInput={(event) => onName(event.currentTarget.value)}
      />
    </label>
  );
}
