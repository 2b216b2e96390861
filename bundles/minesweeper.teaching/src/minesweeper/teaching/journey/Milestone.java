package minesweeper.teaching.journey;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Shape;
import minesweeper.engine.Shapes;
import minesweeper.engine.stats.Measure;
import minesweeper.engine.text.Texts;
import minesweeper.store.StoreException;
import minesweeper.store.database.GameStore;
import minesweeper.store.games.Filter;
import minesweeper.store.games.Order;
import minesweeper.store.games.StoredGame;

/** A win in a real game without help. Any in the history counts, however old, on any board type. */
public enum Milestone implements Stage {
    BEGINNER("win-beginner", BoardSize.BEGINNER, Milestone.ANY_TIME),
    QUICK_BEGINNER("quick-beginner", BoardSize.BEGINNER, 60),
    /** On any of the three standard levels of squares. */
    NO_FLAGS("no-flags", BoardSize.BEGINNER, Milestone.ANY_TIME),
    INTERMEDIATE("win-intermediate", BoardSize.INTERMEDIATE, Milestone.ANY_TIME),
    QUICK_INTERMEDIATE("quick-intermediate", BoardSize.INTERMEDIATE, 180),
    EXPERT("win-expert", BoardSize.EXPERT, Milestone.ANY_TIME),
    HEXAGONS(Shapes.HEX),
    TRIANGLES(Shapes.TRIANGLE),
    TORUS(Shapes.TORUS),
    KNIGHT(Shapes.KNIGHT);

    private static final int ANY_TIME = Integer.MAX_VALUE;
    private static final Texts TEXTS = Texts.of(Milestone.class);

    private final String id;
    private final BoardSize size;
    private final int seconds;

    Milestone(String id, BoardSize size, int seconds) {
        this.id = id;
        this.size = size;
        this.seconds = seconds;
    }

    /** A shape's Beginner. */
    Milestone(Shape shape) {
        this("win-" + shape.id(), shape.levels().get(0), Milestone.ANY_TIME);
    }

    /** Returns the milestones that the player's own games have reached, each with its best time in milliseconds. */
    public static Map<Milestone, Long> reachedIn(GameStore store) throws StoreException {
        Map<Milestone, Long> reached = new EnumMap<>(Milestone.class);
        for (Milestone milestone : values()) {
            for (Filter games : milestone.games()) {
                List<Long> ids = store.ids(games, Order.by(Measure.TIME_MS));
                for (StoredGame best : store.games(ids.subList(0, Math.min(1, ids.size())))) {
                    reached.merge(milestone, best.stats().timeMs(), Math::min);
                }
            }
        }
        return reached;
    }

    private List<Filter> games() {
        Filter wins = Filter.ALL.won().practice(false).own().atMost(Measure.TIME_MS, 1000L * seconds);
        return this == NO_FLAGS
                ? Stream.of(BoardSize.BEGINNER, BoardSize.INTERMEDIATE, BoardSize.EXPERT)
                        .map(wins.usedFlags(false)::size)
                        .toList()
                : List.of(wins.size(size));
    }

    /** Returns the level to play for it. */
    public BoardSize size() {
        return size;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public String title() {
        return TEXTS.get("milestone." + id);
    }

    @Override
    public String summary() {
        return TEXTS.get("milestone." + id + ".task");
    }
}
