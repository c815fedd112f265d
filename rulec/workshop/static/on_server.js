// The back end under `rulec serve`.

import { call } from "../static/common.js";

export const TABLE_PAGE = "table";
export const opening = () => call("opening");
export const callTable = (name, asked) => call(name, asked);

export function python(lane) {
  let ticket;
  return {
    ready() {},
    run: (job, asked) => call("job", { ...asked, job, lane, ticket: ticket = String(Math.random()) }),
    cancel: () => call("cancel", { ticket }).catch(() => {}),
  };
}
