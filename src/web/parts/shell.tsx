import type { ReactNode } from "react";
import { Link, Outlet, ScrollRestoration } from "react-router";

export function Shell(): ReactNode {
  return (
    <>
      <a className="skip" href="#main">
        Skip to the content
      </a>
      <header className="masthead">
        <Link to="/" className="wordmark">
          <img src="/icon.svg" alt="" width="24" height="24" />
          Nomic Hall
        </Link>
      </header>
      <Outlet />
      <ScrollRestoration />
    </>
  );
}

export function Page({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <main id="main" className="page">
      <title>{`${title} · Nomic Hall`}</title>
      {children}
    </main>
  );
}

export function Apology({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Page title={title}>
      <h1>{title}</h1>
      <p>{children}</p>
      <p>
        <a href="/">Back to the hall</a>
      </p>
    </Page>
  );
}

export function NotFound(): ReactNode {
  return <Apology title="Nothing here">There is no page at this address.</Apology>;
}

export function Broken(): ReactNode {
  return <Apology title="This page failed">Your game is safe. Reloading may help.</Apology>;
}
