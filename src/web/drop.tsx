import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

/** A file, with the folders that it was dropped in. */
export interface Dropped {
  path: string;
  file: File;
}

async function filesIn(entry: FileSystemEntry): Promise<Dropped[]> {
  if (entry.isFile) {
    return [
      {
        path: entry.fullPath.slice(1),
        file: await new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)),
      },
    ];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Dropped[] = [];
  // A folder gives its entries some at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return found;
    found.push(...(await Promise.all(entries.map(filesIn))).flat());
  }
}

interface Props {
  label: string;
  note: string;
  many?: boolean;
  files: Dropped[];
  onFiles(files: Dropped[]): void;
}

export function DropZone({ label, note, many, files, onFiles }: Props): JSX.Element {
  const [over, setOver] = useState(false);
  /** A file that comes again has been corrected, and replaces its old self. */
  const add = (more: Dropped[]): void =>
    onFiles(
      many ? [...files.filter(({ path }) => !more.some((other) => other.path === path)), ...more] : more.slice(0, 1),
    );

  function onDragOver(event: DragEvent): void {
    event.preventDefault();
    setOver(true);
  }
  async function onDrop(event: DragEvent): Promise<void> {
    event.preventDefault();
    setOver(false);
    const items = [...event.dataTransfer!.items]
      .filter(({ kind }) => kind === 'file')
      .map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile()! }));
    add(
      (await Promise.all(items.map(({ entry, file }) => (entry ? filesIn(entry) : { path: file.name, file })))).flat(),
    );
  }
  function onChange({ currentTarget }: Event): void {
    const input = currentTarget as HTMLInputElement;
    add([...input.files!].map((file) => ({ path: file.name, file })));
    input.value = '';
  }

  return (
    <div>
      <label
        class={over ? 'drop over' : 'drop'}
        onDragOver={onDragOver}
        onDragLeave={() => setOver(false)}
        onDrop={onDrop}
      >
        <strong>{label}</strong>
        <span class="quiet">{note}</span>
        <input type="file" class="unseen" aria-label={label} multiple={many} onChange={onChange} />
      </label>
      <ul class="dropped">
        {files.map(({ path }) => (
          <li key={path}>
            <button
              type="button"
              class="word"
              aria-label={`Remove ${path}`}
              onClick={() => onFiles(files.filter((other) => other.path !== path))}
            >
              {path} <small>×</small>
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
