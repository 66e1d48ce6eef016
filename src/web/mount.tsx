import { type ComponentChildren, type FunctionComponent, type JSX, render } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Api, type ApiError, type DictionaryInfo, type PageProps } from './api.ts';
import { ignoreDoubleTaps } from './double-taps.ts';
import { Fault } from './parts.tsx';

interface Props {
  api: Api;
  children(dictionaries: DictionaryInfo[]): ComponentChildren;
}

/** Shows its children once the server has listed its dictionaries. If the server needs a token, this asks the user for it. */
export function Connected({ api, children }: Props): JSX.Element {
  const [dictionaries, setDictionaries] = useState<DictionaryInfo[]>();
  const [error, setError] = useState<ApiError>();
  const connect = (): void =>
    void api
      .json<{ dictionaries: DictionaryInfo[] }>('v1/dictionaries')
      .then((answer) => setDictionaries(answer.dictionaries), setError);
  useEffect(connect, []);

  if (dictionaries) return <>{children(dictionaries)}</>;
  if (!error) return <p class="quiet">Loading…</p>;
  const needsToken = error.code === 'unauthorized';
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (needsToken) api.token = String(new FormData(event.target as HTMLFormElement).get('token')).trim();
    connect();
  };
  return (
    <form class="card narrow" onSubmit={submit}>
      {needsToken && (
        <label>
          This server needs its token
          <input name="token" type="password" autocomplete="current-password" pattern="[ -~]+" required />
        </label>
      )}
      {(!needsToken || api.token) && (
        <Fault message={needsToken ? 'That is not the token. Ask whoever runs the server.' : error.message} />
      )}
      <button type="submit" class="primary">
        {needsToken ? 'Continue' : 'Try again'}
      </button>
    </form>
  );
}

/** Shows a page in `<main>`. By default it calls the server that it came from, under the same path. */
export function mountPage(Page: FunctionComponent<PageProps>, api = new Api(new URL('.', location.href).href)): void {
  ignoreDoubleTaps(document);
  render(
    <Connected api={api}>{(dictionaries) => <Page api={api} dictionaries={dictionaries} />}</Connected>,
    document.querySelector('main')!,
  );
}
