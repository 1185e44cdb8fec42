import { useRef, useState } from 'preact/hooks';
import { call } from './call.ts';
import { explain, usePage } from './context.ts';
import { download } from './download.ts';

const SHEET_ROWS = 200;

function toBase64(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,/, ''));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

export function SheetButtons({ onImport }: { onImport(): void }) {
  const { words } = usePage();
  const [message, setMessage] = useState('');
  const chooser = useRef<HTMLInputElement>(null);
  const fail = (error: unknown) => setMessage(explain(error, words));

  async function send(): Promise<void> {
    const { workbook } = await call('sheet', { rows: SHEET_ROWS });
    download(
      'sample.xlsx',
      Uint8Array.from(atob(workbook), (byte) => byte.charCodeAt(0)),
    );
  }

  async function receive(): Promise<void> {
    const file = chooser.current!.files?.[0];
    if (!file) return;
    const workbook = await toBase64(file);
    chooser.current!.value = '';
    setMessage(words.imported(await call('import', { name: file.name, workbook })));
    onImport();
  }

  return (
    <div class="sheet">
      <button type="button" onClick={() => send().catch(fail)}>
        {words.sheetOut(SHEET_ROWS)}
      </button>
      <button type="button" onClick={() => chooser.current!.click()}>
        {words.sheetIn}
      </button>
      <input ref={chooser} type="file" accept=".xlsx" hidden onChange={() => receive().catch(fail)} />
      <p class="hint" role="status">
        {message}
      </p>
    </div>
  );
}
