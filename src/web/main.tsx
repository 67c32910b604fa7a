import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { createBrowserRouter, RouterProvider } from "react-router";
import { ApiError } from "./api.ts";
import { GameLayout } from "./game/layout.tsx";
import { HistoryPage } from "./pages/history.tsx";
import { HomePage } from "./pages/home.tsx";
import { MovePage } from "./pages/move.tsx";
import { NewGamePage } from "./pages/new-game.tsx";
import { PlayPage } from "./pages/play.tsx";
import { RulePage } from "./pages/rule.tsx";
import { RulebookPage } from "./pages/rulebook.tsx";
import { TablePage } from "./pages/table.tsx";
import { Broken, NotFound, Shell } from "./parts/shell.tsx";
import "@fontsource-variable/literata/wght.css";
import "./styles/base.css";
import "./styles/forms.css";
import "./styles/hall.css";
import "./styles/game.css";
import "./styles/book.css";

const worthRetrying = (tries: number, problem: Error): boolean =>
  tries < 3 && !(problem instanceof ApiError && problem.status > 0);
// "always", because a hall on this computer or at this table works with no internet.
const client = new QueryClient({
  defaultOptions: { queries: { retry: worthRetrying, networkMode: "always" }, mutations: { networkMode: "always" } },
});

const router = createBrowserRouter([
  {
    Component: Shell,
    ErrorBoundary: Broken,
    children: [
      { index: true, Component: HomePage },
      { path: "new/:ruleset", Component: NewGamePage },
      {
        path: "games/:game",
        Component: GameLayout,
        children: [
          { index: true, Component: PlayPage },
          { path: "moves/:move", Component: MovePage },
          { path: "rules", Component: RulebookPage },
          { path: "rules/:rule", Component: RulePage },
          { path: "tables/:table", Component: TablePage },
          { path: "history", Component: HistoryPage },
        ],
      },
      { path: "*", Component: NotFound },
    ],
  },
]);

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <QueryClientProvider client={client}>
      <RouterProvider router={router} />
    </QueryClientProvider>
  </StrictMode>,
);
