package minesweeper.app.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.Recording;
import minesweeper.engine.play.Replay;
import minesweeper.engine.play.Rules;
import minesweeper.formats.GameFile;
import minesweeper.formats.files.GameFiles;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.settings.Settings;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IViewPart;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Another program's replays, from the folder that they are saved in to the player's statistics. */
class ArchiveTest {
    private static final String LEVEL = "4×1/1";
    private static final String ANSWER = "Say Which Are Yours…";

    private final Shell window = Workbench.window().getShell();
    private final Services services = Workbench.services();

    @TempDir
    Path folder;

    private IViewPart view;

    @BeforeEach
    void showStatistics() throws Exception {
        Workbench.closeOtherLayouts();
        view = Workbench.page().showView("minesweeper.view.charts");
    }

    @AfterEach
    void tidyUp() {
        services.settings().store().setToDefault(Settings.WATCHED_FOLDER);
        services.notices().dismiss();
        Workbench.page().hideView(view);
    }

    private void save(String player, long timeMs) throws Exception {
        List<Input> inputs =
                List.of(Input.atCell(0, InputKind.KEY_OPEN, 0, 0), Input.atCell(timeMs, InputKind.KEY_OPEN, 3, 0));
        Recording won = new Recording(Minefield.of(4, 1, 1), Rules.TOURNAMENT, Input.CELL_SIZE, inputs);
        Path file = folder.resolve(timeMs + ".rawvf");
        GameFiles.write(
                new GameFile.Played(new Replay(won, Dealing.SAFE, player, Instant.now(), false)),
                file,
                StandardCharsets.UTF_8);
        Files.setLastModifiedTime(file, FileTime.from(Instant.now().minusSeconds(60)));
    }

    private Optional<Button> button(String label) {
        return Stream.concat(Stream.of(window), Stream.of(window.getShells()))
                .flatMap(shell -> Workbench.visible(Button.class, shell).stream())
                .filter(button -> button.getText().equals(label))
                .findFirst();
    }

    /** Returns the games and the best time of the level's row. */
    private List<String> row() {
        return Workbench.visible(Table.class, window).stream()
                .filter(table -> table.getColumnCount() == 6)
                .flatMap(table -> Stream.of(table.getItems()))
                .filter(item -> item.getText().equals(LEVEL))
                .map(item -> item.getText(1) + " " + item.getText(4))
                .toList();
    }

    @Test
    void oneTickClaimsEverySpellingAndLaterReplaysFollowByThemselves() throws Exception {
        save("Ada King", 9000);
        save("ada king G502", 8000);
        save("A Stranger", 1000);
        services.settings().store().setValue(Settings.WATCHED_FOLDER, folder.toString());
        Tabs.await(true, () -> button("&Next").isPresent() && button(ANSWER).isPresent());
        assertEquals(List.of(), row());

        Dialogs.whenOpen(dialog -> {
            Tree names = Workbench.visible(Tree.class, dialog).get(0);
            Event tick = new Event();
            tick.detail = SWT.CHECK;
            for (TreeItem item : names.getItems()) {
                if (item.getText().equals("Ada King · 2 spellings")) {
                    item.setChecked(true);
                    tick.item = item;
                    names.notifyListeners(SWT.Selection, tick);
                }
            }
            Dialogs.accept(dialog);
        });
        button("&Next").orElseThrow().notifyListeners(SWT.Selection, new Event());
        Tabs.await(List.of("2 8.000"), this::row);

        save("A Stranger", 2000);
        save("Ada King 2026", 7000);
        Tabs.await(List.of("3 7.000"), this::row);
        Tabs.await(Optional.empty(), () -> button(ANSWER));
        assertTrue(Stream.of(window.getShells()).noneMatch(shell -> shell.getData() instanceof Dialog));
    }

    @Test
    void aMissingFolderIsANoticeUntilItIsBack() throws Exception {
        services.notices().dismiss();
        services.settings()
                .store()
                .setValue(Settings.WATCHED_FOLDER, folder.resolve("stick").toString());
        Tabs.await(true, services.notices()::isShowing);
        Files.createDirectory(folder.resolve("stick"));
        Tabs.await(false, services.notices()::isShowing);
    }
}
