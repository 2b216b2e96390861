package minesweeper.ui.board.incoming;

import java.util.List;
import minesweeper.engine.text.Texts;
import minesweeper.ui.services.widgets.FittingMessage;
import org.eclipse.swt.widgets.Shell;

/** Shows why something could not be opened or saved. */
public final class ProblemDialog {
    private static final Texts TEXTS = Texts.of(ProblemDialog.class);
    private static final int MOST_SHOWN = 8;

    private ProblemDialog() {}

    public static void show(Shell shell, List<String> problems) {
        if (!problems.isEmpty()) {
            String text = String.join("\n\n", problems.subList(0, Math.min(problems.size(), MOST_SHOWN)));
            String more = problems.size() > MOST_SHOWN ? "\n\n…" : "";
            FittingMessage.showError(shell, TEXTS.get("gameTitle"), text + more);
        }
    }
}
