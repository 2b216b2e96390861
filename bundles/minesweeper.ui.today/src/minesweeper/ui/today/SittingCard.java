package minesweeper.ui.today;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Optional;
import minesweeper.coach.history.Sitting;
import minesweeper.engine.text.Texts;
import minesweeper.store.StoreException;
import minesweeper.store.database.GameStore;
import minesweeper.ui.board.draw.Pens;
import minesweeper.ui.coach.CoachView;
import minesweeper.ui.daily.cards.Badges;
import minesweeper.ui.daily.cards.Card;
import minesweeper.ui.records.Palette;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbenchPage;

/** The way to the coach's page on today's sitting. It comes with the third game of the day. */
final class SittingCard {
    private static final Texts TEXTS = Texts.of(SittingCard.class);
    private static final int LEAST_GAMES = 3;

    private final Composite body;
    private final IWorkbenchPage page;
    private Optional<Card> card = Optional.empty();

    SittingCard(Composite body, IWorkbenchPage page) {
        this.body = body;
        this.page = page;
    }

    static boolean isDue(GameStore store, LocalDate day, ZoneId zone) throws StoreException {
        return Sitting.gamesOn(store, day, zone) >= LEAST_GAMES;
    }

    /** Puts it last in the column, or takes it away. */
    void show(boolean due) {
        if (!due) {
            card.ifPresent(Card::dispose);
            card = Optional.empty();
            return;
        }
        Card shown = card.orElseGet(() -> new Card(body, () -> CoachView.openSitting(page)));
        shown.show(SittingCard::paintBars, TEXTS.get("sitting"), TEXTS.get("sittingDetail"));
        shown.moveBelow(null);
        card = Optional.of(shown);
    }

    private static void paintBars(GC gc, Rectangle square, Palette palette) {
        Badges.tile(gc, square, palette.faint());
        Pens.at(gc, square.x, square.y, square.width)
                .stroke(Badges.rgb(palette.accent()), 14, "M27 75L27 55M50 75L50 27M73 75L73 43");
    }
}
