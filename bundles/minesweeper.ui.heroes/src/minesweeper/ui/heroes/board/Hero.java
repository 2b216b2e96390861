package minesweeper.ui.heroes.board;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import minesweeper.engine.play.Status;
import minesweeper.engine.stats.GameStats;
import minesweeper.engine.stats.Measure;
import minesweeper.engine.text.Texts;
import minesweeper.store.games.HeroBoard.Ranking;
import minesweeper.store.games.StoredGame;
import minesweeper.ui.board.text.Wording;
import minesweeper.ui.records.RecordWords;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A row of the hero board. The only row of an empty board has no game.
 *
 * @param plain it shows whole seconds and no 3BV, and leaves the figures to its tooltip
 */
record Hero(int rank, Optional<StoredGame> game, Ranking ranking, boolean plain) {
    private static final Texts TEXTS = Texts.of(Hero.class);
    private static final String NO_TIME = "999";

    static List<Hero> rank(List<StoredGame> games, Ranking ranking, boolean withFigures) {
        boolean plain = ranking == Ranking.TIME && !withFigures;
        if (games.isEmpty()) {
            return List.of(new Hero(1, Optional.empty(), ranking, plain));
        }
        return IntStream.range(0, games.size())
                .mapToObj(i -> new Hero(i + 1, Optional.of(games.get(i)), ranking, plain))
                .toList();
    }

    boolean is(long id) {
        return game.filter(stored -> stored.id() == id).isPresent();
    }

    String name() {
        return game.map(RecordWords::player).orElse(TEXTS.get("anonymous"));
    }

    /** Returns what the row is ranked by. */
    String score() {
        return game.map(stored -> plain
                        ? Wording.seconds(stored.stats().timeMs(), false)
                        : ranking.measure().format(stored.stats(), ""))
                .orElse(ranking == Ranking.TIME ? NO_TIME : "");
    }

    String bbbv() {
        return game.filter(stored -> !plain)
                .map(stored ->
                        Measure.BBBV.title() + " " + stored.stats().board().bbbv())
                .orElse("");
    }

    /** Returns the line below the score. */
    String figures() {
        String time = game.filter(stored -> ranking != Ranking.TIME)
                .map(stored -> RecordWords.secondsWithUnit(stored.stats().timeMs()))
                .orElse("");
        return RecordWords.joined(time, bbbv());
    }

    /** Returns the line below the name. */
    String details() {
        return game.map(stored -> RecordWords.joined(RecordWords.day(stored.date()), marks()))
                .orElse(TEXTS.get("heroesEmpty"));
    }

    String marks() {
        return game.map(stored -> RecordWords.joined(
                        isWonByFlags(stored) ? TEXTS.get("markByFlags") : "",
                        stored.stats().paused() ? TEXTS.get("markPaused") : "",
                        stored.imported() ? TEXTS.get("markImported") : ""))
                .orElse("");
    }

    /** Returns the whole row as a screen reader says it. */
    String description() {
        return RecordWords.joined(
                String.valueOf(rank),
                name(),
                ranking == Ranking.TIME
                        ? TEXTS.get("seconds", score())
                        : ranking.measure().title() + " " + score(),
                figures(),
                details());
    }

    @Nullable
    String tip() {
        if (game.isEmpty()) {
            return null;
        }
        GameStats stats = game.get().stats();
        String figures = TEXTS.get(
                "heroTip",
                stats.board().bbbv(),
                RecordWords.decimal(stats.bbbvPerSecond(), 2),
                RecordWords.percent(stats.efficiency()),
                RecordWords.secondsWithUnit(stats.timeMs()));
        return Stream.of(
                        RecordWords.joined(name(), RecordWords.minute(game.get().date()), marks()),
                        isWonByFlags(game.get()) ? TEXTS.get("heroByFlagsTip") : "",
                        stats.paused() ? TEXTS.get("heroPausedTip") : "",
                        figures)
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining("\n"));
    }

    private static boolean isWonByFlags(StoredGame game) {
        return game.stats().status() == Status.WON_BY_FLAGS;
    }
}
