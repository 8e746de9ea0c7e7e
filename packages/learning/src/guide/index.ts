export * from './guide.ts';
export type { Picture } from './passage.ts';
export { topicOf, TOPICS, type TopicName } from './topics.ts';
