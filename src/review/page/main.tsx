import { render } from 'preact';
import { App } from './app.tsx';
import { call } from './call.ts';
import { explain } from './context.ts';
import { ENGLISH } from './english.ts';

call('info', {}).then(
  (info) => render(<App info={info} />, document.body),
  (error) => render(<main class="alert">{explain(error, ENGLISH)}</main>, document.body),
);
