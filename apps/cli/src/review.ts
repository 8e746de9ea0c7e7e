import { reviewJson, type Review } from '@freehold/analysis';
import { t } from '@freehold/i18n';
import { explainPoint } from '@freehold/narration';
import { openReplay, type Replay } from '@freehold/replay';
import { Failure } from '@freehold/terminal/failure';
import { chancesGraph, passagesOf, startReview } from '@freehold/terminal/review';
import { drawGraph, line, muted, printLine, strong, wrapped } from '@freehold/terminal/text';
import { subjectsOf, whyNoReview } from '@freehold/views/review';
import { readGameFile } from './flags/game-file.ts';
import { describeSetting, printReport } from './report/print-report.ts';
import { showProgress } from './report/progress.ts';

/** The flags of `freehold review`. */
export interface ReviewFlags {
  readonly json?: boolean;
}

const GRAPH_ROWS = 13;

/** Runs `freehold review`. */
export async function review(file: string, flags: ReviewFlags): Promise<void> {
  const { record } = await readGameFile(file);
  const replay = openReplay(record);
  const refusal = whyNoReview(replay);
  if (refusal) throw new Failure({ code: 'no-review', message: refusal, file });

  let progress = 0;
  let hideProgress = showProgress(() => progress);
  let isGraphDue = !flags.json;
  const whole = await startReview(record, (sofar) => {
    progress = sofar.progress;
    if (!isGraphDue || sofar.chances.length <= replay.lastStep) return;
    isGraphDue = false;
    hideProgress();
    printGraph(replay, sofar);
    hideProgress = showProgress(() => progress);
  }).whole.finally(() => hideProgress());

  if (!flags.json) return printPassages(replay, whole);
  printLine(JSON.stringify(reviewJson(record, whole, explainPoint)));
}

function printGraph(replay: Replay, sofar: Review): void {
  printReport(({ width, display }) => [
    ...wrapped(muted(describeSetting(replay.record.header.position)), width),
    '',
    line(strong(t`Chance of winning`), sofar.misfit && muted(`, ${t`approximate`}`)),
    ...drawGraph(chancesGraph(replay, sofar), {
      width,
      height: GRAPH_ROWS,
      // Without colours, each line is drawn in its player's letter.
      display: process.stdout.isTTY ? display : { ...display, colors: 'none' },
    }),
  ]);
}

function printPassages(replay: Replay, whole: Review): void {
  printReport(({ width }) =>
    passagesOf(replay, whole, subjectsOf(replay)[0]).flatMap(({ heading, paragraphs }) => [
      '',
      ...(heading ? [heading] : []),
      ...paragraphs.flatMap((paragraph) => wrapped(paragraph, width - 2)).map((row) => line('  ', row)),
    ]),
  );
}
