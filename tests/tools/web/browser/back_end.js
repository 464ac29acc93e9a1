// Where the page under test comes from: the program, or with BACK_END=static the files in dist/web.

import { Server } from "./server.js";
import { StaticHost } from "./static_host.js";

export const isStatic = process.env.BACK_END === "static";
export const server = isStatic ? new StaticHost() : new Server();
