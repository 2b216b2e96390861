package minesweeper.app;

import java.util.ArrayList;
import java.util.List;
import minesweeper.engine.text.Texts;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.storage.Storage;
import minesweeper.ui.services.widgets.FittingMessage;
import org.eclipse.swt.widgets.Shell;

/** Asks before an exit that would lose what still waits for a full or read-only disk. */
final class ExitQuestion {
    private static final Texts TEXTS = Texts.of(ExitQuestion.class);

    private ExitQuestion() {}

    static boolean allowsExit(Shell window, Services services) {
        Storage.Unwritten left = services.storage().flush();
        List<String> losses = new ArrayList<>();
        if (left.games() > 0) {
            losses.add(TEXTS.get("exit.games", left.games()));
        }
        if (left.progress()) {
            losses.add(TEXTS.get("exit.progress"));
        }
        if (services.savedTabs().hasUnwritten()) {
            losses.add(TEXTS.get("exit.tabs"));
        }
        if (losses.isEmpty()) {
            return true;
        }

        String question = String.join("\n", losses) + "\n\n"
                + TEXTS.get("exit.advice", services.settings().dataFolder());
        return FittingMessage.ask(
                        window, TEXTS.get("exit.title"), question, 1, TEXTS.get("exit.anyway"), TEXTS.get("exit.stay"))
                == 0;
    }
}
