package minesweeper.ui.daily;

import java.time.LocalDate;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import minesweeper.dealing.daily.DailyBoard;
import minesweeper.engine.play.DailySize;
import minesweeper.engine.play.Status;
import minesweeper.session.daily.DailyResult;
import minesweeper.store.progress.DailyAttempt;
import minesweeper.store.progress.DailyCalendar;
import minesweeper.ui.board.editor.DailyTabs;
import minesweeper.ui.daily.cards.Badges;
import minesweeper.ui.daily.cards.Card;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbenchPage;

/** A day's two boards, each a click from being played. */
public final class DailyCards {
    private final Map<DailySize, Card> cards = new EnumMap<>(DailySize.class);
    private final IWorkbenchPage page;

    public DailyCards(Composite parent, IWorkbenchPage page, Supplier<LocalDate> day) {
        this.page = page;
        for (DailySize size : DailySize.values()) {
            cards.put(size, new Card(parent, () -> DailyTabs.play(page, day.get(), size)));
        }
    }

    public void show(DailyCalendar calendar, LocalDate day) {
        cards.forEach((size, card) -> {
            Optional<DailyAttempt> first = calendar.on(day, size);
            Optional<Status> status = first.map(DailyAttempt::status);
            String board = DailyResult.describe(DailyBoard.levelOf(day, size));
            card.show(
                    badge(size, status),
                    size.label(),
                    first.map(DailyResult::brief).orElse(board));
            card.setToolTipText(
                    first.map(attempt -> board + "\n" + DailyResult.of(attempt)).orElse(""));
        });
    }

    private static Card.Badge badge(DailySize size, Optional<Status> status) {
        int side = size == DailySize.SMALL ? 3 : 5;
        return (gc, square, palette) -> {
            if (status.filter(Status::isWon).isPresent()) {
                Badges.won(gc, square);
            } else if (status.filter(Status::isOver).isPresent()) {
                Badges.lost(gc, square, palette);
            } else {
                Badges.board(gc, square, side, status.isPresent() ? side * side / 2 - 1 : 0);
            }
        };
    }

    public String spoken() {
        return cards.values().stream().map(Card::spoken).collect(Collectors.joining(" | "));
    }

    public void setFocus() {
        Objects.requireNonNull(cards.get(Dailies.usualSize(page))).setFocus();
    }
}
