import { think } from '@freehold/table';
import { answerWith } from './thinking.ts';

answerWith(think);
