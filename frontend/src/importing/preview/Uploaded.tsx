import { Failed } from "../../ui/Failed";
import { ProgressBar } from "../../work/ProgressBar";
import { WorkStatus } from "../../work/WorkStatus";
import type { Upload } from "../use-upload";
import { Previewed, summaryOf } from "./Previewed";

/** The chosen files, from their upload to their preview. */
export function Uploaded({ upload, onCancel }: { upload: Upload; onCancel(): void }) {
  const { id, status, options, setOptions, preview } = upload;
  const found = id ? preview.data.value : null;
  return (
    <section class="preview" aria-label="Preview" aria-busy={preview.stale}>
      <div class="preview-head">
        <h3>{found && !found.problem ? summaryOf(found) : "Your files"}</h3>
        <span class="quiet">Nothing is stored yet.</span>
        <button type="button" class="link" onClick={onCancel}>
          Choose other files
        </button>
      </div>
      <WorkStatus status={status} />
      {id && !found && preview.stale.value && <ProgressBar progress={{ stage: "Reading", share: null }} />}
      <Failed resource={preview} />
      {found && <Previewed preview={found} options={options} onOptions={setOptions} />}
    </section>
  );
}
