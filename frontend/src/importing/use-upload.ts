import { useLayoutEffect, useState } from "preact/hooks";
import { messageOf, queryString } from "../api/client";
import { useAnswer } from "../ui/use-answer";
import type { Status } from "../work/use-work";
import type { Preview, ReadOptions } from "./types";
import { discard, upload } from "./upload";

/** Uploads the files, and keeps a preview in step with the user's corrections. */
export function useUpload(files: File[], story: string | null) {
  const [status, setStatus] = useState<Status<string>>({});
  const [options, setOptions] = useState<ReadOptions>({});

  useLayoutEffect(() => {
    setOptions({});
    setStatus(files.length > 0 ? { progress: { stage: "Uploading", share: null } } : {});
    if (files.length === 0) return;
    const wanted = new AbortController();
    const sent = upload(files, (progress) => setStatus({ progress }), wanted.signal);
    sent.then(
      (done) => setStatus({ done }),
      (error) => wanted.signal.aborted || setStatus({ error: messageOf(error) }),
    );
    return () => {
      wanted.abort();
      sent.then(discard, () => {});
    };
  }, [files]);

  const id = status.done ?? null;
  const preview = useAnswer<Preview>(id && `/api/uploads/${id}/preview${queryString({ ...options, story })}`);
  return { id, status, options, setOptions, preview };
}

export type Upload = ReturnType<typeof useUpload>;
