package minesweeper.ui.today;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import minesweeper.art.Pen;
import minesweeper.engine.BoardSize;
import minesweeper.engine.play.Status;
import minesweeper.engine.text.Texts;
import minesweeper.session.levels.LevelChoice;
import minesweeper.session.tabs.board.BoardContent;
import minesweeper.session.today.LevelToday;
import minesweeper.ui.board.draw.Pens;
import minesweeper.ui.board.editor.Boards;
import minesweeper.ui.board.games.GameFactory;
import minesweeper.ui.board.tab.BoardTab;
import minesweeper.ui.daily.cards.Badges;
import minesweeper.ui.daily.cards.Card;
import minesweeper.ui.daily.cards.Heading;
import minesweeper.ui.records.Palette;
import minesweeper.ui.services.Services;
import minesweeper.ui.services.settings.Levels;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.ui.IWorkbenchPage;

/** The levels that were played today, or else the one that was played last. A click starts another game. */
final class GamesSection {
    private static final Texts TEXTS = Texts.of(GamesSection.class);
    private static final int MOST_LEVELS = 3;

    /** The latest games are drawn as a square of dots, so many each way. */
    private static final int DOTS = 3;

    private final Heading heading;
    private final IWorkbenchPage page;
    private final Levels levels;
    private final List<Card> cards = new ArrayList<>();
    private List<LevelToday> shown = List.of();

    GamesSection(Heading heading, IWorkbenchPage page) {
        this.heading = heading;
        this.page = page;
        levels = Services.of(page).levels();
    }

    void show(List<LevelToday> played) {
        heading.setWords(TEXTS.get("games"), "");
        shown = played.isEmpty()
                ? List.of(LevelToday.unplayed(levels.current(levels.last()).size()))
                : played.stream().limit(MOST_LEVELS).toList();
        while (cards.size() > shown.size()) {
            cards.remove(cards.size() - 1).dispose();
        }
        while (cards.size() < shown.size()) {
            int place = cards.size();
            cards.add(new Card(
                    heading.getParent(), () -> play(choiceOf(shown.get(place).size()))));
        }
        for (int i = 0; i < cards.size(); i++) {
            LevelToday level = shown.get(i);
            cards.get(i)
                    .show(
                            (gc, square, palette) -> paintGames(gc, square, palette, level.wins()),
                            levels.current(choiceOf(level.size())).label(),
                            level.summary());
        }
    }

    /** The level that was played last keeps its board type. */
    private LevelChoice choiceOf(BoardSize size) {
        return levels.current(levels.last()).size().equals(size) ? levels.last() : levels.choiceOf(size);
    }

    private void play(LevelChoice choice) {
        levels.setLast(choice);
        BoardContent game = GameFactory.of(page).newGame(choice);
        Stream.concat(Boards.active(page).stream(), Boards.all(page).stream())
                .filter(GamesSection::isFree)
                .findFirst()
                .ifPresentOrElse(
                        tab -> {
                            tab.show(game);
                            page.activate(tab.editor());
                        },
                        () -> Boards.open(page, game));
    }

    /** Tells whether a new game can take a tab's place with nothing lost. */
    private static boolean isFree(BoardTab tab) {
        return tab.session()
                .filter(session -> session.game().status().isOver()
                        || session.game().status() == Status.FRESH
                                && session.origin().canBeRanked())
                .isPresent();
    }

    /** A disc for a win and a cross for a loss, in the order of reading. */
    private static void paintGames(GC gc, Rectangle square, Palette palette, List<Boolean> wins) {
        Badges.tile(gc, square, palette.faint());
        List<Boolean> latest = wins.subList(Math.max(0, wins.size() - DOTS * DOTS), wins.size());
        float step = (square.width - 5f) / DOTS;
        for (int i = 0; i < DOTS * DOTS; i++) {
            Pen pen = Pens.at(gc, square.x + 2.5f + i % DOTS * step, square.y + 2.5f + i / DOTS * step, step);
            if (i >= latest.size()) {
                pen.disc(Badges.rgb(palette.tint(palette.text(), 0.35)), 50, 50, 14);
            } else if (latest.get(i)) {
                pen.disc(Badges.green(palette), 50, 50, 38);
            } else {
                pen.stroke(Badges.red(palette), 18, "M26 26L74 74M74 26L26 74");
            }
        }
    }

    String spoken() {
        return cards.stream().map(Card::spoken).collect(Collectors.joining(" | "));
    }
}
