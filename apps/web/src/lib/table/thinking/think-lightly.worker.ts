import { replyingWith, thinkLightly } from '@freehold/table';

const replyTo = replyingWith(thinkLightly);
addEventListener('message', ({ data }) => postMessage(replyTo(data)));
