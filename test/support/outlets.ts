// Everything that the hall will tell one person about a game. A new way out belongs here.
import { gunzipSync } from "node:zlib";
import { strFromU8, unzipSync } from "fflate";
import { EXPORT_KINDS } from "../../src/formats/exports/kinds.ts";

export function unpacked(answer) {
  if (!Buffer.isBuffer(answer)) return answer;
  if (answer[0] === 0x1f) return gunzipSync(answer).toString();
  if (answer.subarray(0, 2).toString() !== "PK") return answer.toString();
  return Object.fromEntries(Object.entries(unzipSync(answer)).map(([name, bytes]) => [name, strFromU8(bytes)]));
}

/** `tried` are moves to attempt and to preview, and `search` is a word to look for. */
export async function allToldTo(person, url, path, { tried = [], search = "" } = {}) {
  const told = [];
  const ask = async (method, address, body = undefined) => {
    const { body: answer, next, close } = await person.call(method, address, body);
    told.push(unpacked(answer) ?? (await next()));
    await close?.();
    return answer;
  };

  const { paths } = await (await fetch(`${url}/openapi.json`)).json();
  const readable = Object.keys(paths).flatMap((route) => (paths[route].get ? route.replace("/api/v1", "") : []));
  const readAll = async (game) => {
    const view = await ask("GET", game);
    const values = {
      rule: Array.from({ length: view.rules.length + 3 }, (_, at) => at + 1),
      kind: EXPORT_KINDS,
      board: view.boards.map(({ name }) => name),
      "table}/{key": view.tables.flatMap(({ name, rows }) => rows.map(({ key }) => `${name}/${key}`)),
      table: view.tables.map(({ name }) => name),
    };
    for (const route of readable.filter((each) => each.startsWith("/games/{game}/"))) {
      const address = route.replace("/games/{game}", game);
      const [hole, fillings] = Object.entries(values).find(([name]) => address.includes(`{${name}}`)) ?? ["", [""]];
      for (const filling of fillings) await ask("GET", `${address.replace(`{${hole}}`, filling)}?after=0`);
    }
    for (const table of values.table) await ask("GET", `${game}/tables/${table}?search=${search}`);
    return view;
  };

  const view = await readAll(path);
  for (const route of ["/me", "/inbox", "/games"]) await ask("GET", route);
  for (const { name } of view.boards) await ask("POST", `${path}/boards/${name}/forecasts`, { spot: [1, 1] });
  for (const order of tried) for (const route of ["previews", "moves"]) await ask("POST", `${path}/${route}`, order);
  await ask("POST", `${path}/scams`, { depth: 1, player: view.players.at(-1).name });
  // In a playground, its owner holds every seat.
  const { id } = await ask("POST", `${path}/playgrounds`, {});
  if (id) await readAll(`/games/${id}`);
  for (const { name } of id ? view.players : []) await ask("GET", `/games/${id}?as=${name}`);
  return JSON.stringify(told);
}
