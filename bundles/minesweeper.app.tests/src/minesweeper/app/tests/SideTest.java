package minesweeper.app.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import minesweeper.app.perspectives.PlayPerspective;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.DailySize;
import minesweeper.engine.play.Grade;
import minesweeper.engine.play.PracticeReason;
import minesweeper.session.tabs.board.BoardContent;
import minesweeper.ui.board.editor.Boards;
import minesweeper.ui.board.editor.WithSideView;
import minesweeper.ui.board.games.GameFactory;
import minesweeper.ui.board.tab.BoardTab;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.e4.ui.model.application.ui.advanced.MPlaceholder;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IWorkbenchPage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The side of the window follows the tab. */
class SideTest {
    private static final Minefield MINES = Minefield.of(5, 1, 1, 3);

    private final IWorkbenchPage page = Workbench.page();
    private final GameFactory games = GameFactory.of(page);
    private final BoardContent ranked =
            games.newGame(Workbench.services().levels().choiceOf(BoardSize.BEGINNER));
    private final BoardTab tab = Boards.open(page, ranked).orElseThrow();

    @BeforeEach
    void startAsInANewWindow() throws CommandException {
        if (!page.getPerspective().getId().equals(PlayPerspective.ID)) {
            Workbench.execute("minesweeper.study");
        }
        Workbench.execute("minesweeper.resetLayout");
    }

    @AfterEach
    void closeTheTab() throws CommandException {
        Tabs.close(tab);
        startAsInANewWindow();
    }

    private void show(BoardContent content) {
        tab.show(content);
        Workbench.settle();
    }

    private void showDaily() {
        Workbench.assumeAnalysis();
        show(games.daily(LocalDate.of(2001, 1, 1), DailySize.SMALL, Grade.EASY, MINES, 0));
    }

    private void showGiven() {
        show(games.given(MINES, 0));
    }

    /** Returns the open views by the ends of their ids, with a star on those in front. */
    private static List<String> views() {
        EModelService models = Workbench.service(EModelService.class);
        return models
                .findElements(models.getActivePerspective(Workbench.service(MWindow.class)), null, MPlaceholder.class)
                .stream()
                .filter(place -> place.isToBeRendered() && place.getElementId().startsWith("minesweeper.view."))
                .map(place -> place.getElementId().substring("minesweeper.view.".length())
                        + (place.getParent().getSelectedElement() == place ? "*" : ""))
                .sorted()
                .toList();
    }

    @Test
    void eachKindOfGameHasItsViewAndTheBoardKeepsTheFocus() {
        assertEquals(List.of("heroes*"), views());
        showGiven();
        assertEquals(List.of(), views());
        showDaily();
        assertEquals(List.of("calendar*"), views());
        assertTrue(((Control) page.findView(WithSideView.CALENDAR)
                        .getSite()
                        .getService(MPart.class)
                        .getWidget())
                .isVisible());
        show(ranked);
        assertEquals(List.of("heroes*"), views());
        assertSame(tab.editor(), page.getActivePart());
    }

    @Test
    void aRetryKeepsTheSideAsItIs() {
        show(games.repeated(MINES, 0, tab.activity().choice()));
        assertEquals(List.of("heroes*"), views());
        showGiven();
        show(games.repeated(MINES, 0, tab.activity().choice()));
        assertEquals(List.of(), views());
    }

    @Test
    void neitherHelpNorTheEndOfAGameChangesTheSide() {
        tab.session().orElseThrow().note(PracticeReason.HINT);
        IntStream.range(0, BoardSize.BEGINNER.cells()).forEach(tab.session().orElseThrow()::open);
        Workbench.settle();
        assertTrue(tab.activity().game().status().isOver());
        assertEquals(List.of("heroes*"), views());
    }

    @Test
    void aClosedSideStaysClosedUntilItIsAskedFor() throws CommandException {
        page.hideView(page.findViewReference(WithSideView.HEROES));
        showGiven();
        showDaily();
        assertEquals(List.of(), views());
        Workbench.execute("minesweeper.calendar");
        page.activate(tab.editor());
        show(ranked);
        assertEquals(List.of("heroes*"), views());
    }

    @Test
    void todayStaysThroughNewGamesAndGivesWayToAnotherKindForAWhile() throws CommandException {
        Workbench.assumeAnalysis();
        Workbench.execute("minesweeper.today");
        page.activate(tab.editor());
        tab.newGame();
        Workbench.settle();
        assertEquals(List.of("heroes", "today*"), views());
        showDaily();
        assertEquals(List.of("calendar*"), views());
        show(ranked);
        assertEquals(List.of("heroes", "today*"), views());
    }

    @Test
    void closingAStudyToolPutsThemAllAway() throws Exception {
        Workbench.assumeAnalysis();
        Workbench.execute("minesweeper.showHistory");
        page.hideView(page.findViewReference("minesweeper.view.history"));
        Tabs.await(List.of("heroes*"), SideTest::views);
        Workbench.execute("minesweeper.showHistory");
        assertEquals(List.of("charts", "coach", "heroes", "history*"), views());
        Workbench.execute("minesweeper.resetLayout");
    }

    @Test
    void theJourneyHasItsMapInPlaceOfTheStudyTools() throws Exception {
        Workbench.assumeAnalysis();
        Workbench.execute("minesweeper.showCoach");
        Workbench.execute("minesweeper.lessons");
        Tabs.await(List.of("journey*"), SideTest::views);
        page.closeEditor(page.getActiveEditor(), false);
    }

    @Test
    void tabsThatComeTogetherAgainGiveTheSideBack() throws Exception {
        show(games.newGame(Workbench.services().levels().choiceOf(BoardSize.EXPERT)));
        int room = tab.panel().getSize().x;
        Workbench.execute("minesweeper.sideBySide");
        Tabs.await(true, () -> tab.panel().getSize().x < room);
        Workbench.execute("minesweeper.sideBySide");
        Tabs.await(room, () -> tab.panel().getSize().x);
    }

    @Test
    void aStudyToolStaysInFront() throws CommandException {
        Workbench.execute("minesweeper.showHistory");
        page.activate(tab.editor());
        showDaily();
        assertEquals(List.of("calendar", "charts", "coach", "history*"), views());
        showGiven();
        assertEquals(List.of("charts", "coach", "history*"), views());
        showDaily();
        Workbench.execute("minesweeper.study");
        assertEquals(List.of("calendar*"), views());
    }

    @Test
    void aBoardThatNeedsTheRoomKeepsItAsTheSideChanges() {
        showGiven();
        BoardSize wide = new BoardSize(tab.panel().getSize().x / 20, 4, 10);
        show(games.given(Minefield.of(wide.width(), wide.height(), 1), 0));
        int room = tab.panel().getSize().x;
        show(games.newGame(Workbench.services().levels().choiceOf(wide)));
        assertEquals(List.of("heroes*"), views());
        assertEquals(room, tab.panel().getSize().x);
    }

    @Test
    void aHeroBoardAskedForBesideAGivenBoardKeepsToALevelThatIsPlayed() throws CommandException {
        Workbench.services().levels().setLast(tab.activity().choice());
        showGiven();
        Workbench.execute("minesweeper.showHeroes");
        var view = (Control) page.findView(WithSideView.HEROES)
                .getSite()
                .getService(MPart.class)
                .getWidget();
        assertTrue(ControlSearch.in(view, Combo.class)
                .findFirst()
                .orElseThrow()
                .getText()
                .startsWith("Beginner"));
    }
}
