package minesweeper.ui.board.incoming;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import minesweeper.dealing.daily.KnownDaily;
import minesweeper.engine.text.Texts;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFile;
import minesweeper.formats.files.GameFiles;
import minesweeper.formats.files.Pictures;
import minesweeper.scan.picture.Picture;
import minesweeper.session.tabs.TabContent;
import minesweeper.session.tabs.board.Watching;
import minesweeper.session.tabs.position.Studying;
import minesweeper.ui.board.editor.Boards;
import minesweeper.ui.board.editor.DailyTabs;
import minesweeper.ui.board.games.GameFactory;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.jobs.UiThread;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IWorkbenchPage;

/** Brings boards, positions, replays and screenshots from files or the clipboard into tabs. They are read in a job. */
public final class BoardFiles {
    private static final Texts TEXTS = Texts.of(BoardFiles.class);
    private static final int MOST_FILES = 50;
    private static final Pattern LINK = Pattern.compile("(?is)(?:blob:)?[a-z][a-z\\d+.-]*+://.*");

    private final IWorkbenchPage page;
    private final Shell shell;
    private final Services services;

    private BoardFiles(IWorkbenchPage page) {
        this.page = page;
        shell = page.getWorkbenchWindow().getShell();
        services = Services.of(page);
    }

    public static void open(IWorkbenchPage page, List<Path> files) {
        open(page, files, () -> {});
    }

    /** Opens a tab for each file; then runs an action, and names the files that would not open. */
    public static void open(IWorkbenchPage page, List<Path> files, Runnable then) {
        BoardFiles opener = new BoardFiles(page);
        Charset charset = opener.services.settings().replayCharset();
        opener.inJob(() -> opener.read(files, charset), then);
    }

    /** Opens a tab for each board, and then runs an action. */
    public static void openBoards(IWorkbenchPage page, List<GameFile.Board> boards, Runnable then) {
        if (boards.isEmpty()) {
            then.run();
            return;
        }
        BoardFiles opener = new BoardFiles(page);
        opener.inJob(
                () -> {
                    boards.forEach(board -> opener.show(board, ""));
                    return List.of();
                },
                then);
    }

    /** Opens a tab for a board or position that was pasted. */
    public static void openText(IWorkbenchPage page, String text, String name) {
        BoardFiles opener = new BoardFiles(page);
        opener.inJob(() -> opener.parse(text, name), () -> {});
    }

    /** Opens the text if it is a board or position, and otherwise the picture: a file's bytes, or SWT's pixels. */
    static void openPasted(IWorkbenchPage page, Optional<String> text, Optional<Object> picture) {
        BoardFiles opener = new BoardFiles(page);
        opener.inJob(
                () -> {
                    List<String> problems =
                            text.map(pasted -> opener.parse(pasted, "")).orElse(List.of());
                    boolean opened = text.isPresent() && problems.isEmpty();
                    return opened ? problems : picture.map(opener::scan).orElse(problems);
                },
                () -> {});
    }

    private void inJob(Supplier<List<String>> reading, Runnable then) {
        Consumer<List<String>> finish = problems -> {
            then.run();
            ProblemDialog.show(shell, problems);
        };
        services.jobs().latest(shell).run(cancelled -> reading.get(), finish, fault -> finish.accept(List.of(fault)));
    }

    private List<String> read(List<Path> files, Charset charset) {
        if (files.size() > MOST_FILES) {
            return List.of(TEXTS.get("tooManyFiles", files.size(), MOST_FILES));
        }
        List<String> problems = new ArrayList<>();
        for (Path file : files) {
            try {
                read(file, charset);
            } catch (FormatException e) {
                problems.add(e.getMessage());
            }
        }
        return problems;
    }

    private void read(Path file, Charset charset) throws FormatException {
        String name = String.valueOf(file.getFileName());
        if (!Pictures.isPicture(file)) {
            GameFiles.readToOpen(file, charset).forEach(content -> show(content, name));
            return;
        }
        try {
            take(Screenshots.decode(Pictures.readBytes(file)), name);
        } catch (FormatException e) {
            throw e.in(file);
        }
    }

    private List<String> scan(Object picture) {
        try {
            take(
                    picture instanceof byte[] file ? Screenshots.decode(file) : Screenshots.decode((ImageData) picture),
                    "");
            return List.of();
        } catch (FormatException e) {
            return List.of(e.getMessage());
        }
    }

    private void take(Picture picture, String name) throws FormatException {
        if (SkinFiles.isSkin(picture)) {
            SkinFiles.wear(shell, services, picture, name);
            return;
        }
        try {
            show(Screenshots.read(picture, name), List.of());
        } catch (FormatException e) {
            throw SkinFiles.explained(e, picture);
        }
    }

    private List<String> parse(String text, String name) {
        try {
            show(GameFiles.parseText(text), name);
            return List.of();
        } catch (FormatException e) {
            boolean holdsNothing =
                    e.reason().equals(FormatException.of("noHeader").reason());
            return List.of(
                    holdsNothing && LINK.matcher(text.strip()).matches()
                            ? TEXTS.get("linkNotFollowed")
                            : TEXTS.get("cannotPaste", e.getMessage()));
        }
    }

    /** Runs in the job, where a replay is also played through. */
    private void show(GameFile file, String name) {
        if (file instanceof GameFile.Board board) {
            Optional<KnownDaily> daily = KnownDaily.withMines(board.minefield(), LocalDate.now());
            // As a given board, today's would cost the player their clean try at it.
            UiThread.later(
                    shell,
                    () -> daily.ifPresentOrElse(
                            today -> DailyTabs.play(page, today, board.beatMs()),
                            () -> Boards.open(page, GameFactory.of(page).given(board))));
            board.seen().ifPresent(seen -> show(new Studying(seen, name), List.of()));
        } else if (file instanceof GameFile.Played played) {
            show(Watching.of(played.replay(), name).covered(), file.warnings());
        } else if (file instanceof GameFile.Puzzle puzzle) {
            show(new Studying(puzzle.position(), name, puzzle.count(), Optional.empty()), List.of());
        }
    }

    private void show(TabContent content, List<String> warnings) {
        UiThread.later(shell, () -> {
            if (Boards.canOpen(content)) {
                Boards.open(page, content).ifPresent(tab -> warnings.forEach(tab::say));
            } else {
                ProblemDialog.show(shell, List.of(TEXTS.get("positionNeedsAnalysis")));
            }
        });
    }
}
