/** With its folders, whose names may be all that dates it. */
export const pathOf = (file: File) => file.webkitRelativePath || file.name;

/** The first file's top folder, or its name without the ending. */
export function nameFrom([file]: File[]): string {
  const [top = "", ...below] = file ? pathOf(file).split("/") : [];
  return below.length > 0 ? top : top.replace(/(\.\w+)?(\.gz)?$/i, "");
}

async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const [reader, entries] = [folder.createReader(), [] as FileSystemEntry[]];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail));
    if (batch.length === 0) return entries;
    entries.push(...batch);
  }
}

async function filesUnder(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isDirectory) {
    const entries = await entriesOf(entry as FileSystemDirectoryEntry);
    return (await Promise.all(entries.map(filesUnder))).flat();
  }
  const file = await new Promise<File>((done, fail) => (entry as FileSystemFileEntry).file(done, fail));
  return [new File([file], entry.fullPath.slice(1))];
}

/** Call it during the drop event, after which the items are gone. */
export async function droppedFiles(items: DataTransferItemList): Promise<File[]> {
  const found = [...items].map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesUnder(entry) : (item.getAsFile() ?? []);
  });
  return (await Promise.all(found)).flat();
}
