import { languageChoices, languageLabel, t } from '@freehold/i18n';
import { useMemo, type ReactElement } from 'react';
import { chooseLanguage, chosenLanguage, languageCodes } from '../../files/language.ts';
import { drawList, useSelection } from '../../kit/keys/use-selection.ts';
import type { Draw } from '../../kit/painter/surface.ts';
import { Pane } from '../../kit/screen/pane.tsx';
import { useKeys } from '../../kit/screen/use-keys.ts';
import { useScreen } from '../../kit/screen/use-screen.ts';
import { centered } from '../../kit/text/block.ts';
import { fitted, line, muted, strong } from '../../kit/text/line.ts';

const WIDTH = 32;

/** Chooses the language of the full-screen app, which then starts again in it. */
export function LanguageScreen(): ReactElement {
  const { screens } = useScreen();
  const choices = useMemo(() => languageChoices(languageCodes()), []);
  const chosen = useMemo(chosenLanguage, []);
  const first = choices.findIndex(({ code }) => code === chosen);
  const { index, bindings } = useSelection(choices.length, { first });
  useKeys(languageLabel(), [
    { keys: ['enter'], label: t`take it`, run: () => (chooseLanguage(choices[index].code), screens.quit()) },
    ...bindings,
    { keys: ['escape', 'q'], label: t`back`, run: screens.back },
  ]);

  const draw: Draw = (area) => {
    const rows = drawList(choices, index, { ...area, width: WIDTH }, ({ code, label }) =>
      line(' ', fitted(label, WIDTH - 10), muted(code ?? '')),
    );
    return centered([strong(languageLabel()), [], ...rows], area);
  };
  return <Pane flexGrow={1} draw={draw} />;
}
