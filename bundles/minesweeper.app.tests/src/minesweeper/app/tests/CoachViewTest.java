package minesweeper.app.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import minesweeper.ui.board.editor.Boards;
import minesweeper.ui.board.tab.BoardTab;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Link;
import org.eclipse.ui.IWorkbenchPage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CoachViewTest {
    private final IWorkbenchPage page = Workbench.page();
    private BoardTab tab;

    @BeforeAll
    static void needsTheCoach() {
        Workbench.assumeAnalysis();
    }

    @BeforeEach
    void showTheCoachBesideAGame() throws Exception {
        tab = Sample.begin();
        Workbench.execute("minesweeper.showCoach");
    }

    @AfterEach
    void closeBoth() {
        page.hideView(page.findView("minesweeper.view.coach"));
        Tabs.close(tab);
        Workbench.closeOtherLayouts();
    }

    @Test
    void aGameIsReviewedOnceItHasEnded() throws Exception {
        assertTrue(says("Finish a game, .*"));
        lose();
        Tabs.await(true, () -> says(".*, lost after [\\d.]+.s"));
    }

    @Test
    void aClickOnAFindingShowsTheMomentBeforeItInOneReplay() throws Exception {
        lose();
        Tabs.await(true, () -> guess().isPresent());
        follow(guess().orElseThrow(), 0);
        Tabs.await(true, () -> Boards.active(page).flatMap(BoardTab::watch).isPresent());
        BoardTab replay = Boards.active(page).orElseThrow();
        assertEquals(Sample.BEGUN, Sample.rows(replay));
        Tabs.await(true, () -> replay.panel().caption().text().contains("safe"));
        assertTrue(replay.overlays().isShown("minesweeper.overlay.odds"));

        replay.watch().orElseThrow().step(-1);
        follow(guess().orElseThrow(), 0);
        assertSame(replay, Boards.active(page).orElseThrow());
        assertEquals(Sample.BEGUN, Sample.rows(replay));

        follow(guess().orElseThrow(), 1);
        assertTrue(page.getActiveEditor().getSite().getId().contains("trainer"));
        page.closeEditor(page.getActiveEditor(), false);
        Tabs.close(replay);
    }

    @Test
    void aLossLeadsWithItsRiskAndCanBeMappedAndCompared() throws Exception {
        lose();
        Tabs.await(true, () -> guess().isPresent());
        List<String> words = Workbench.visible(Label.class, Workbench.window().getShell()).stream()
                .map(Label::getText)
                .toList();
        assertTrue(
                words.indexOf("Needless guess") >= 0 && words.indexOf("Needless guess") < words.indexOf("Pauses"),
                words::toString);

        follow(link("Compare").orElseThrow(), 0);
        Tabs.await(
                true,
                () -> Boards.active(page)
                        .filter(shown -> shown.panel().caption().text().contains("Each disc"))
                        .isPresent());
        BoardTab replay = Boards.active(page).orElseThrow();
        follow(link("Compare").orElseThrow(), 1);
        Tabs.await(
                true,
                () -> Workbench.visible(Combo.class, Workbench.window().getShell()).stream()
                        .anyMatch(list -> list.getText().contains("Game lost after")));
        Tabs.close(replay);
    }

    private static void follow(Link link, int which) {
        Event click = new Event();
        click.text = String.valueOf(which);
        link.notifyListeners(SWT.Selection, click);
    }

    private void lose() throws Exception {
        tab.session().orElseThrow().resume();
        // Any sooner, the click would be part of the opening.
        Tabs.await(true, () -> tab.activity().game().timeMsAt(tab.activity().nowMs()) > 1500);
        tab.session().orElseThrow().open(Sample.PLAIN_MINE);
    }

    private static Optional<Link> guess() {
        return link("Practise:");
    }

    private static Optional<Link> link(String words) {
        return Workbench.visible(Link.class, Workbench.window().getShell()).stream()
                .filter(link -> link.getText().contains(words))
                .findFirst();
    }

    private static boolean says(String pattern) {
        return Workbench.visible(Label.class, Workbench.window().getShell()).stream()
                .anyMatch(label -> label.getText().matches(pattern));
    }
}
