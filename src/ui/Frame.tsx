// What every page has: the masthead with the way to the others, the address's problems, and the footer.

import type { ReactNode } from 'react';
import { Alert } from './Alert.tsx';
import { HAS_OWN_EXAMPLES } from './state/config.ts';
import { Link, usePage } from './state/page.tsx';
import { FRESH, PAGES, type PageState, UNSTEERED } from './state/url.ts';

interface Props {
  /** The page's own controls, below the name. */
  controls?: ReactNode;
  isDragging?: boolean;
  children: ReactNode;
}

/** The Entity page and the desk share a model. The other pages have models of their own. */
function wayTo(page: PageState['page'], state: PageState): Partial<PageState> {
  const isShared = [page, state.page].every((one) => one === 'article' || one === 'desk');
  const model = isShared ? state.model : '';
  if (page === 'desk') return { ...FRESH, ...UNSTEERED, page, model, entity: '' };
  return page === state.page ? {} : { ...FRESH, page, model };
}

export function Frame({ controls, isDragging, children }: Props): ReactNode {
  const { state, problems } = usePage();
  return (
    <div className="page" data-dragging={isDragging || undefined}>
      <header className="masthead">
        <div className="home">
          <a className="brand" href="./">
            <img src="icon.svg" alt="" width="26" height="26" /> Neural Wikipedian
          </a>
          <span className="note">An encyclopedia’s lead from a graph’s facts, written in your browser</span>
          <nav aria-label="Pages">
            {(Object.entries(PAGES) as [PageState['page'], string][]).map(([page, name]) => (
              <Link key={page} to={wayTo(page, state)} aria-current={page === state.page && 'page'}>
                {name}
              </Link>
            ))}
          </nav>
        </div>
        {controls}
      </header>
      <main>
        {problems.map((problem) => (
          <Alert key={problem} message={problem} />
        ))}
        {children}
      </main>
      <footer>
        A small neural network writes these texts in your browser, and it makes mistakes.{' '}
        {HAS_OWN_EXAMPLES ? (
          'The Writer is CC BY-SA, and learnt from Wikipedia.'
        ) : (
          <>
            The default model and the examples are CC BY-SA, from Wikipedia, DBpedia and Wikidata.{' '}
            <a href="examples/CREDITS.txt">Credits</a>
          </>
        )}
      </footer>
    </div>
  );
}
