export function Chip({ text, action, onRemove }: { text: string; action: string; onRemove(): void }) {
  return (
    <span class="chip">
      <span>{text}</span>
      <button type="button" aria-label={action} title={action} onClick={onRemove}>
        ×
      </button>
    </span>
  );
}
