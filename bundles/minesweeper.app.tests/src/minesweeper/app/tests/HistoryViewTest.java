package minesweeper.app.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.GameId;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.Recording;
import minesweeper.engine.play.Replay;
import minesweeper.engine.play.Rules;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.IViewPart;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;

/** Each test stores three games under names of its own, and filters the history by those names. */
class HistoryViewTest {
    private static final Minefield ROW = Minefield.of(3, 1, 1);
    private static final int SAFE = 2;
    private static final int MINE = 1;
    private static final String FAST = "9.000";
    private static final String MIDDLE = "10.000";
    private static final String SLOW = "100.000";

    private final Shell window = Workbench.window().getShell();
    private String family;
    private IViewPart view;
    private Composite panel;
    private Table table;

    @BeforeEach
    void showThreeGames(TestInfo test) throws Exception {
        family = test.getTestMethod().orElseThrow().getName().substring(0, 12);
        store("Cy", 1, 10_000, SAFE);
        store("Ann", 2, 100_000, MINE);
        store("Bo", 3, 9000, SAFE);
        Workbench.closeOtherLayouts();
        view = Workbench.page().showView("minesweeper.view.history");
        Tabs.await(true, () -> button(window, "Columns…").isPresent());
        panel = button(window, "Columns…").orElseThrow().getParent().getParent();
        table = ControlSearch.in(panel, Table.class).findFirst().orElseThrow();
        field("Player").setText(family);
        awaitTimes(FAST, SLOW, MIDDLE);
    }

    @AfterEach
    void closeTheView() {
        Workbench.page().hideView(view);
    }

    @Test
    void aClickOnAHeadingSortsByItsValuesAndASecondReverses() throws Exception {
        click(column("Time"));
        awaitTimes(FAST, MIDDLE, SLOW);
        click(column("Time"));
        awaitTimes(SLOW, MIDDLE, FAST);
        assertEquals(column("Time"), table.getSortColumn());
        click(column("Player"));
        awaitTimes(SLOW, FAST, MIDDLE);
    }

    @Test
    void selectedGamesStaySelectedWhenTheyAreSorted() throws Exception {
        table.setSelection(1);
        click(column("Time"));
        awaitTimes(FAST, MIDDLE, SLOW);
        assertEquals(2, table.getSelectionIndex());
    }

    @Test
    void filtersNarrowTheListTogether() throws Exception {
        choose("Result ▾", "Won");
        awaitTimes(FAST, MIDDLE);
        assertTrue(says("2 games"));

        choose("Time ▾", "Time between");
        field("min").setText("9.5");
        awaitTimes(MIDDLE);
        assertTrue(says("1 game"));

        field("Player").setText(family + " Ann");
        Tabs.await(true, () -> says("No game matches these filters."));
        choose("Won ▾", "Any result");
        awaitTimes(SLOW);
    }

    @Test
    void deletingRemovesTheSelectedGamesOnlyOnceItIsConfirmed() throws Exception {
        table.setSelection(1);
        assertTrue(deleteAndAnswer("Cancel").startsWith("Delete this game"));

        table.setSelection(new int[] {0, 2});
        assertTrue(deleteAndAnswer("Delete").startsWith("Delete these 2 games"));
        awaitTimes(SLOW);
    }

    private void store(String player, int day, long timeMs, int lastCell) throws Exception {
        List<Input> inputs = List.of(
                Input.atCell(0, InputKind.KEY_OPEN, 0, 0), Input.atCell(timeMs, InputKind.KEY_OPEN, lastCell, 0));
        Replay game = new Replay(
                new Recording(ROW, Rules.TOURNAMENT, Input.CELL_SIZE, inputs),
                Dealing.SAFE,
                family + " " + player,
                Instant.parse("2025-01-0" + day + "T12:00:00Z"),
                false);
        AtomicBoolean stored = new AtomicBoolean();
        Workbench.services().storage().add(game.withId(new GameId(game.player().hashCode())), () -> stored.set(true));
        Tabs.await(true, stored::get);
    }

    private void awaitTimes(String... times) throws Exception {
        int column = table.indexOf(column("Time"));
        Tabs.await(
                List.of(times),
                () -> Stream.of(table.getItems())
                        .map(row -> row.getText(column))
                        .toList());
    }

    /** Returns the question that was asked. */
    private String deleteAndAnswer(String answer) throws Exception {
        table.notifyListeners(SWT.Selection, new Event());
        Workbench.page().activate(view);
        CompletableFuture<String> question = new CompletableFuture<>();
        answerWhenAsked(answer, question);
        Workbench.execute("minesweeper.deleteGames");
        return question.getNow("");
    }

    private void answerWhenAsked(String answer, CompletableFuture<String> question) {
        window.getDisplay()
                .timerExec(
                        20,
                        () -> Stream.of(window.getShells())
                                .filter(dialog ->
                                        dialog.isVisible() && dialog.getText().equals("Delete Games"))
                                .findFirst()
                                .ifPresentOrElse(
                                        dialog -> {
                                            question.complete(ControlSearch.in(dialog, Label.class)
                                                    .map(Label::getText)
                                                    .collect(Collectors.joining()));
                                            click(button(dialog, answer).orElseThrow());
                                        },
                                        () -> answerWhenAsked(answer, question)));
    }

    private void choose(String filter, String option) throws ReflectiveOperationException {
        click(button(panel, filter).orElseThrow());
        // The menu is taken while it waits to pop up, since an open one would hold the pointer.
        Menu menu = ((Menu[]) Tabs.hiddenField(Display.getCurrent(), "popups"))[0];
        menu.setVisible(false);
        MenuItem item = Stream.of(menu.getItems())
                .filter(each -> each.getText().equals(option))
                .findFirst()
                .orElseThrow();
        item.setSelection(true);
        click(item);
    }

    private TableColumn column(String title) {
        return Stream.of(table.getColumns())
                .filter(column -> column.getText().equals(title))
                .findFirst()
                .orElseThrow();
    }

    private Text field(String name) {
        return Workbench.visible(Text.class, panel).stream()
                .filter(text -> text.getMessage().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private boolean says(String text) {
        return Workbench.visible(Label.class, panel).stream()
                .anyMatch(label -> label.getText().equals(text));
    }

    private static Optional<Button> button(Composite within, String label) {
        return ControlSearch.in(within, Button.class)
                .filter(button -> button.getText().equals(label))
                .findFirst();
    }

    private static void click(Widget widget) {
        widget.notifyListeners(SWT.Selection, new Event());
    }

    @Test
    void earlyLossesAreFoldedAwayUntilTheyAreAskedFor() throws Exception {
        List<Input> inputs =
                List.of(Input.atCell(0, InputKind.KEY_OPEN, 0, 0), Input.atCell(300, InputKind.KEY_OPEN, 1, 0));
        Recording lost = new Recording(Minefield.of(7, 1, 1, 3, 5), Rules.TOURNAMENT, Input.CELL_SIZE, inputs);
        Workbench.services().storage().add(new Replay(lost, Dealing.SAFE, family, Instant.now(), false), () -> {});
        Tabs.await(
                true,
                () -> button(panel, "Show 1 early loss")
                        .filter(Button::isVisible)
                        .isPresent());
        awaitTimes(FAST, SLOW, MIDDLE);

        Button show = button(panel, "Show 1 early loss").orElseThrow();
        show.setSelection(true);
        click(show);
        awaitTimes("0.300", FAST, SLOW, MIDDLE);
        show.setSelection(false);
        click(show);
        awaitTimes(FAST, SLOW, MIDDLE);
    }
}
