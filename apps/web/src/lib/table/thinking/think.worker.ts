import { replyingWith, think } from '@freehold/table';

const replyTo = replyingWith(think);
addEventListener('message', ({ data }) => postMessage(replyTo(data)));
