export { jsonLog } from './log.ts';
export { openOnlineServer } from './open-server.ts';
export { createOnlineServer, type OnlineServer } from './server.ts';
export { openStore } from './store/open.ts';
