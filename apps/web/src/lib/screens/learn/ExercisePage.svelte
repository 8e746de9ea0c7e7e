<!-- @component A page that opens a lesson, a puzzle or the next mistake, and then what follows it. -->
<script lang="ts">
  import { t } from '@freehold/i18n';
  import { Attempt, openExercise, openLesson, whatFollows } from '@freehold/learning/exercises';
  import type { Exercise, ExerciseName } from '@freehold/learning/exercises';
  import type { Entry } from '@freehold/learning/results';
  import { onMount } from 'svelte';
  import { goto } from '$app/navigation';
  import { keep } from '$lib/files/journal.ts';
  import { ownLesson } from '$lib/files/own-lesson.ts';
  import { linkTo } from '$lib/kit/address.ts';
  import Button from '$lib/kit/Button.svelte';
  import Message from '$lib/kit/Message.svelte';
  import Opening from '$lib/kit/Opening.svelte';
  import { rememberedSettings } from '$lib/table/preferences.ts';
  import { workerThinker } from '$lib/table/thinking/worker-thinker.ts';
  import { hrefOf } from './destinations.ts';
  import ExerciseTable from './ExerciseTable.svelte';
  import { readLearner, type Learner } from './standing.ts';

  /** `null` is the lesson that was opened from a file. */
  let { name }: { name: ExerciseName | null } = $props();

  let learner = $state.raw<Learner>();
  let attempt = $state.raw<Attempt>();
  let isRetry = $state(false);
  let problem = $state<string>();
  let isGone = false;

  const next = $derived(attempt && learner && whatFollows(attempt.exercise, name, learner));

  function add(entry: Entry): void {
    if (learner) learner = { ...learner, entries: [...learner.entries, entry] };
    void keep([entry]);
  }

  function begin(exercise: Exercise): void {
    attempt?.table.close();
    isRetry = exercise === attempt?.exercise;
    attempt = new Attempt(exercise, { think: workerThinker(), settings: rememberedSettings(), keep: add });
  }

  async function find(): Promise<Exercise> {
    learner = await readLearner();
    if (name) return openExercise(name, learner);
    const own = ownLesson();
    if (!own) throw new Error(t`Open the lesson's file again, from the home page.`);
    return openLesson({ ...own, id: null });
  }

  async function open(): Promise<void> {
    const exercise = await find().catch((error: Error) => void (problem = error.message));
    if (!exercise || isGone) return;
    // The address becomes the puzzle's own, so that a reload and a copied link find the same one.
    if (exercise.id && (name?.to === 'daily' || (name?.to === 'puzzle' && name.id !== exercise.id))) {
      const theme = name.to === 'puzzle' ? name.theme : undefined;
      return goto(hrefOf({ to: 'puzzle', id: exercise.id, theme }), { replaceState: true });
    }
    begin(exercise);
  }

  onMount(() => {
    void open();
    return () => {
      isGone = true;
      attempt?.table.close();
    };
  });
</script>

{#if problem}
  <Message title={name?.to === 'mistakes' ? t`Your mistakes` : t`That did not open`}>
    {problem}
    {#snippet actions()}<Button variant="primary" icon="book" href={linkTo('/learn')}>
        {t`Lessons and puzzles`}
      </Button>{/snippet}
  </Message>
{:else if attempt}
  {#key attempt}
    {const { exercise } = $derived(attempt)}
    <ExerciseTable
      {attempt}
      {isRetry}
      next={next && {
        label: next.label,
        go: () => (next.name.to === 'mistakes' ? open() : goto(hrefOf(next.name))),
      }}
      again={() => begin(exercise)}
    />
  {/key}
{:else}
  <Opening
    title={name?.to === 'lesson' ? t`A lesson` : t`A puzzle`}
    description={t`One position on the real table, and one decision to get right.`}
  />
{/if}
