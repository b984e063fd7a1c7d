// The desk with nothing on it, and the form that lists a class at an endpoint.

import type { ReactNode } from 'react';
import { isWikibaseApi } from '../../sources/addresses.ts';
import { FileButton } from '../FileButton.tsx';
import { EXAMPLES_NAME, EXAMPLES_SOURCE } from '../state/config.ts';
import { go, Link, usePage } from '../state/page.tsx';
import { UNFILTERED } from '../state/url.ts';
import { Kept } from './Kept.tsx';

export function ClassForm(): ReactNode {
  const { state } = usePage();
  const own = state.source === 'endpoint' ? state.class : '';
  return (
    <form
      className="controls class-form"
      onSubmit={(event) => {
        event.preventDefault();
        go({ ...UNFILTERED, source: 'endpoint', class: String(new FormData(event.currentTarget).get('class')).trim() });
      }}
    >
      <label>
        A class at the endpoint
        <input
          key={own}
          name="class"
          required
          spellCheck={false}
          placeholder="Its IRI, or dbo:Lighthouse"
          defaultValue={own}
        />
      </label>
      <button type="submit">List</button>
    </form>
  );
}

export function Start({ onOpen }: { onOpen(files: File[]): void }): ReactNode {
  const { endpoint, source } = usePage().state;
  return (
    <div className="desk">
      <header>
        <h1>The desk</h1>
      </header>
      <p>
        List a whole collection, write every text, correct those that need it, and export them. Your file and your work
        stay in this browser.
      </p>
      {source === 'file' && <p className="warning">This address refers to a file, which is not open here.</p>}
      <div className="controls">
        <FileButton multiple onOpen={onOpen}>
          Choose a file
        </FileButton>
        <span>
          or drop one on the page
          {EXAMPLES_SOURCE === 'examples' && (
            <>
              , or list{' '}
              <Link className="underlined" to={{ ...UNFILTERED, source: 'examples' }}>
                {EXAMPLES_NAME}
              </Link>
            </>
          )}
          .
        </span>
      </div>
      {endpoint && !isWikibaseApi(endpoint) && <ClassForm />}
      <Kept />
    </div>
  );
}
