package minesweeper.session;

import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Deal;
import minesweeper.engine.Minefield;
import minesweeper.engine.Position;
import minesweeper.engine.deal.Wishes;
import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.InputKind;
import minesweeper.engine.play.Level;
import minesweeper.engine.play.Move;
import minesweeper.engine.play.Replay;
import minesweeper.engine.play.Rules;
import minesweeper.engine.play.Ruling;
import minesweeper.store.progress.DailyAttempt;

/** The surroundings of a session, in which the test decides when time passes, the dealer answers and the disk works. */
public final class World {
    /** Five cells in a row, of which the first and the third are mines. Opening 1 and then 4 wins. */
    public static final Minefield MINES = Minefield.of(5, 1, 0, 2);

    public static final Level LEVEL = new Level(MINES.size(), Dealing.SAFE);
    public static final Rules RULES = Rules.TOURNAMENT.withTimeLimit(60);
    public static final Instant START = Instant.parse("2026-01-01T00:00:00Z");

    record Request(Wishes wishes, int firstCell, long seed, BooleanSupplier cancelled, Consumer<Deal> answer) {
        void deal() {
            answer.accept(new Deal.Dealt(MINES.isMine(firstCell) ? Minefield.of(5, 1, 1, 3) : MINES));
        }
    }

    final List<Request> requests = new ArrayList<>();
    final List<Replay> history = new ArrayList<>();
    final List<String> news = new ArrayList<>();
    final List<Replay> abandoned = new ArrayList<>();
    public PlayOptions options = PlayOptions.CLASSIC;
    final List<DailyAttempt> attempts = new ArrayList<>();
    final TestJudges judges = new TestJudges();
    final List<String> shownOnDisk = new ArrayList<>();

    /** The games that the player can still go on with. */
    final List<GameSession> playable = new ArrayList<>();

    boolean slowDealer;
    boolean diskFull;

    private final WaitingWrites<Runnable> waiting = new WaitingWrites<>();
    private ShownBoards shown = readShownBoards();
    private long nanos;

    /** The first game takes 99 as its identity, and 100 as its seed. */
    private long nextSeed = 99;

    public GameSession dealt() {
        return start(SessionState.dealt(LEVEL, RULES));
    }

    /** Returns a game that could be ranked, after its first click. */
    public GameSession begun() {
        GameSession session = dealt();
        session.open(1);
        return session;
    }

    public GameSession start(SessionState state) {
        GameSession session = new GameSession(
                state,
                new Surroundings(
                        () -> nanos,
                        () -> START.plusNanos(nanos),
                        () -> nextSeed++,
                        this::deal,
                        judges,
                        new Disk(),
                        shown,
                        this::underWay,
                        () -> "Ann",
                        () -> options));
        session.addListener(new Reporter());
        playable.add(session);
        return session;
    }

    void analyse(Position position) {
        shown.show(position, this::underWay);
    }

    void watch(Minefield mines) {
        shown.show(mines);
    }

    /** Forgets all that is not on disk. */
    void restart() {
        shown = readShownBoards();
    }

    private List<SessionState> underWay(BoardSize size) {
        return playable.stream()
                .map(GameSession::state)
                .filter(state -> state.isUnderWay() && state.game().size().equals(size))
                .toList();
    }

    private ShownBoards readShownBoards() {
        return new ShownBoards(new ShownBoards.Disk() {
            @Override
            public Optional<List<String>> read() {
                return Optional.of(shownOnDisk);
            }

            @Override
            public void add(String line) {
                shownOnDisk.add(line);
            }
        });
    }

    public void waitMs(long ms) {
        nanos += TimeUnit.MILLISECONDS.toNanos(ms);
    }

    public Wishes lastWishes() {
        return lastRequest().wishes();
    }

    Request lastRequest() {
        return requests.get(requests.size() - 1);
    }

    void retryStoring() {
        try {
            waiting.writeTo(write -> {
                if (diskFull) {
                    throw new IOException("No space left");
                }
                write.run();
            });
        } catch (IOException full) {
            news.add("disk full");
        }
    }

    static void at(GameSession session, int cell, InputKind... kinds) {
        for (InputKind kind : kinds) {
            session.input(kind, cell * Input.CELL_SIZE + 8, 8);
        }
    }

    static String cells(GameSession session) {
        return PositionRows.of(session.game().position());
    }

    private void deal(
            Level level, Wishes wishes, int firstCell, long seed, BooleanSupplier cancelled, Consumer<Deal> answer) {
        requests.add(new Request(wishes, firstCell, seed, cancelled, answer));
        if (!slowDealer) {
            lastRequest().deal();
        }
    }

    private final class Disk implements Surroundings.Store {
        @Override
        public void add(Replay game, Runnable whenStored) {
            waiting.add(() -> {
                history.add(game);
                whenStored.run();
            });
            retryStoring();
        }

        @Override
        public void addAbandoned(Replay game) {
            abandoned.add(game);
        }

        @Override
        public void addAttempt(DailyAttempt attempt) {
            attempts.add(attempt);
        }
    }

    private final class Reporter implements SessionListener {
        @Override
        public void moved(Move move) {
            news.add("moved " + move.cell());
        }

        @Override
        public void ended(Move move) {
            news.add("ended");
        }

        @Override
        public void rewound() {
            news.add("rewound");
        }

        @Override
        public void waitingForDealer() {
            news.add("waiting");
        }

        @Override
        public void dealt(Deal deal) {
            news.add(deal.getClass().getSimpleName());
        }

        @Override
        public void judged(Ruling ruling) {
            news.add(ruling.name());
        }

        @Override
        public void stored() {
            news.add("stored");
        }
    }
}
