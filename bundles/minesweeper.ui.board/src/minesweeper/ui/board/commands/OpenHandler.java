package minesweeper.ui.board.commands;

import java.util.List;
import java.util.stream.Stream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.text.Texts;
import minesweeper.formats.files.GameFiles;
import minesweeper.formats.files.Pictures;
import minesweeper.ui.board.chooser.GameChooser;
import minesweeper.ui.board.editor.Boards;
import minesweeper.ui.board.games.GameFactory;
import minesweeper.ui.board.incoming.BoardFiles;
import minesweeper.ui.board.incoming.Incoming;
import minesweeper.ui.services.widgets.FileChooser;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.handlers.HandlerUtil;

/** Runs the commands that start or bring in a game, which need no active board. */
public final class OpenHandler extends AbstractHandler {
    private static final Texts TEXTS = Texts.of(OpenHandler.class);

    @Override
    @NonNullByDefault({})
    public Object execute(ExecutionEvent event) throws ExecutionException {
        IWorkbenchPage page = HandlerUtil.getActiveWorkbenchWindowChecked(event).getActivePage();
        switch (event.getCommand().getId()) {
            case "minesweeper.newGame" -> NewGames.start(page, NewGames.currentChoice(page));
            case "minesweeper.newTab" -> Boards.open(page, GameFactory.of(page).newGame(NewGames.currentChoice(page)));
            case "minesweeper.beginner" -> NewGames.start(page, BoardSize.BEGINNER);
            case "minesweeper.intermediate" -> NewGames.start(page, BoardSize.INTERMEDIATE);
            case "minesweeper.expert" -> NewGames.start(page, BoardSize.EXPERT);
            case "minesweeper.custom" -> choose(page, true);
            case "minesweeper.chooseGame" -> choose(page, false);
            case "minesweeper.open" -> open(page);
            case "minesweeper.paste" -> Incoming.paste(page);
            case "minesweeper.reopenClosed" -> Boards.reopenClosed(page);
            default -> throw new ExecutionException("Not a command of this handler: " + event.getCommand());
        }
        return null;
    }

    private static void open(IWorkbenchPage page) {
        List<String> extensions = Stream.concat(GameFiles.READABLE_EXTENSIONS.stream(), Pictures.EXTENSIONS.stream())
                .toList();
        Shell shell = page.getWorkbenchWindow().getShell();
        BoardFiles.open(
                page, FileChooser.open(shell, TEXTS.get("openTitle"), SWT.MULTI, TEXTS.get("gameFiles"), extensions));
    }

    private static void choose(IWorkbenchPage page, boolean custom) {
        GameChooser chooser = new GameChooser(page, NewGames.currentChoice(page), custom);
        chooser.ask().ifPresent(game -> {
            NewGames.start(page, game);
            Boards.active(page).filter(tab -> !chooser.remark().isEmpty()).ifPresent(tab -> tab.say(chooser.remark()));
        });
    }
}
