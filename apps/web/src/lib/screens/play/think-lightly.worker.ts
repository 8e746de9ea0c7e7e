import { thinkLightly } from '@freehold/table';
import { answerWith } from './thinking.ts';

answerWith(thinkLightly);
