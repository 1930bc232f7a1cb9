import { useState } from "preact/hooks";
import { Importer } from "../importing/Importer";
import { useFileDrop } from "../importing/use-file-drop";

interface Props {
  title: string;
  story?: string;
  existing?: string[];
}

export function Intake({ title, ...target }: Props) {
  const [files, setFiles] = useState<File[]>([]);
  const held = useFileDrop(setFiles);
  return (
    <section class="intake">
      <h2>{title}</h2>
      <Importer {...target} files={files} held={held} onFiles={setFiles} />
    </section>
  );
}
