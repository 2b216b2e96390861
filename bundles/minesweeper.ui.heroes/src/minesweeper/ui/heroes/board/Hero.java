package minesweeper.ui.heroes.board;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import minesweeper.engine.play.Status;
import minesweeper.engine.stats.GameStats;
import minesweeper.engine.stats.Measure;
import minesweeper.store.HeroBoard.Ranking;
import minesweeper.store.StoredGame;
import minesweeper.ui.heroes.Messages;
import minesweeper.ui.heroes.Wording;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.osgi.util.NLS;

/** A row of the hero board. The only row of an empty board has no game. */
record Hero(int rank, Optional<StoredGame> game, Ranking ranking) {
    private static final String NO_TIME = "999";

    static List<Hero> rank(List<StoredGame> games, Ranking ranking) {
        if (games.isEmpty()) {
            return List.of(new Hero(1, Optional.empty(), ranking));
        }
        return IntStream.range(0, games.size())
                .mapToObj(i -> new Hero(i + 1, Optional.of(games.get(i)), ranking))
                .toList();
    }

    boolean is(long id) {
        return game.filter(stored -> stored.id() == id).isPresent();
    }

    String name() {
        return game.map(Wording::player).orElse(Messages.anonymous);
    }

    /** Returns what the row is ranked by. */
    String score() {
        return game.map(stored -> ranking.measure().format(stored.stats(), ""))
                .orElse(ranking == Ranking.TIME ? NO_TIME : "");
    }

    String bbbv() {
        return game.map(stored ->
                        Measure.BBBV.title() + " " + stored.stats().board().bbbv())
                .orElse("");
    }

    /** Returns the line below the score. */
    String figures() {
        String time = game.filter(stored -> ranking != Ranking.TIME)
                .map(stored -> Wording.secondsWithUnit(stored.stats().timeMs()))
                .orElse("");
        return Wording.joined(time, bbbv());
    }

    /** Returns the line below the name. */
    String details() {
        return game.map(stored -> Wording.joined(Wording.day(stored.date()), marks()))
                .orElse(Messages.heroesEmpty);
    }

    String marks() {
        return game.map(stored -> Wording.joined(
                        isWonByFlags(stored) ? Messages.markByFlags : "",
                        stored.stats().paused() ? Messages.markPaused : "",
                        stored.imported() ? Messages.markImported : ""))
                .orElse("");
    }

    /** Returns the whole row as a screen reader says it. */
    String description() {
        return Wording.joined(
                String.valueOf(rank),
                name(),
                ranking == Ranking.TIME
                        ? NLS.bind(Messages.seconds, score())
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
        String figures = NLS.bind(Messages.heroTip, new Object[] {
            stats.board().bbbv(),
            Wording.decimal(stats.bbbvPerSecond(), 2),
            Wording.percent(stats.efficiency()),
            Wording.secondsWithUnit(stats.timeMs())
        });
        return Stream.of(
                        Wording.joined(name(), Wording.minute(game.get().date()), marks()),
                        isWonByFlags(game.get()) ? Messages.heroByFlagsTip : "",
                        stats.paused() ? Messages.heroPausedTip : "",
                        figures)
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining("\n"));
    }

    private static boolean isWonByFlags(StoredGame game) {
        return game.stats().status() == Status.WON_BY_FLAGS;
    }
}
