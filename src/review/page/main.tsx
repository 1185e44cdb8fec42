import { render } from 'preact';
import { App } from './app.tsx';
import { call } from './call.ts';
import { explain } from './context.ts';
import { ENGLISH } from './english.ts';

/** The files of `style`, which the build puts here. */
declare const STYLE: string;

const sheet = new CSSStyleSheet();
sheet.replaceSync(STYLE);
document.adoptedStyleSheets = [sheet];

call('info', {}).then(
  (info) => render(<App info={info} />, document.body),
  (error) => render(<main class="alert">{explain(error, ENGLISH)}</main>, document.body),
);
