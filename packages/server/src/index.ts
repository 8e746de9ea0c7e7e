export { fetchHandler } from './api/fetch-adapter.ts';
export { nodeListener } from './api/node-adapter.ts';
export { jsonLog } from './log.ts';
export { createOnlineServer, type OnlineServer } from './server.ts';
export { openStore } from './store/open.ts';
