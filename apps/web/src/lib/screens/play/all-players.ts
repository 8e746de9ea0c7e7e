// Loaded only once a computer player is asked that `thinkLightly` does not have.
export { think } from '@freehold/table';
