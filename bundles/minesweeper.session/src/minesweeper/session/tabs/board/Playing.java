package minesweeper.session.tabs.board;

import java.util.Optional;
import java.util.OptionalLong;
import minesweeper.engine.BoardSize;
import minesweeper.engine.deal.Wishes;
import minesweeper.engine.play.Game;
import minesweeper.session.Challenge;
import minesweeper.session.DailyEntry;
import minesweeper.session.Origin;
import minesweeper.session.SessionState;
import minesweeper.session.levels.LevelChoice;
import minesweeper.session.levels.NamedLevel;
import minesweeper.session.tabs.TabReader;
import minesweeper.session.tabs.TabSnapshots;
import minesweeper.session.tabs.TabWriter;
import minesweeper.store.tabs.SavedTab;

/** A game to play, in a tab whose next game is of the chosen level. */
public record Playing(SessionState state, LevelChoice choice) implements BoardContent {
    static final String KIND = "game";
    private static final String LEVEL = "level";
    private static final String WISHES = "wishes";
    private static final String CHALLENGE = "challenge";
    private static final String DAILY_ENTRY = "dailyEntry";
    private static final String SEED = "seed";
    private static final String START_CELL = "startCell";
    private static final String BEAT = "beat";
    private static final String STORED = "stored";

    /** Plays the saved inputs again, which is slow for a long game. */
    public static Playing read(TabReader in) {
        GameFacts facts = GameFacts.read(in);
        Origin origin = new Origin(
                facts.dealing(),
                Wishes.decode(in.text(WISHES)),
                in.number(SEED),
                in.integer(START_CELL, Game.NO_CELL),
                Challenge.decode(in.text(CHALLENGE)),
                in.number(BEAT));
        SessionState state = new SessionState(
                facts.id(),
                in.game(),
                origin,
                facts.practiceReasons(),
                in.saved().clockMs(),
                true,
                facts.ended(),
                in.isSet(STORED),
                in.text(DAILY_ENTRY).isEmpty() ? DailyEntry.ENTERED : DailyEntry.valueOf(in.text(DAILY_ENTRY)));
        LevelChoice choice = LevelChoice.decode(in.text(LEVEL))
                .orElseGet(() -> LevelChoice.listed(NamedLevel.of(in.saved().size())));
        return new Playing(in.isOrderly() ? state : state.afterCrash(), choice);
    }

    /** Returns the game of a saved tab of any kind, if it has one of this size under way. */
    public static Optional<SessionState> underWay(SavedTab saved, BoardSize size) {
        if (!saved.size().equals(size) || !TabSnapshots.kindOf(saved).equals(KIND)) {
            return Optional.empty();
        }
        return Optional.of(TabSnapshots.restore(saved, Playing::read).content().state())
                .filter(SessionState::isUnderWay);
    }

    public Playing toBeat(OptionalLong timeMs) {
        return new Playing(state.toBeat(timeMs), choice);
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public boolean isWorthReopening() {
        return state.isUnderWay();
    }

    @Override
    public SavedTab save(TabWriter out) {
        Origin origin = state.origin();
        new GameFacts(state.id(), origin.dealing(), state.practiceReasons(), state.ended()).save(out);
        origin.challenge()
                .ifPresent(challenge -> out.put(CHALLENGE, challenge.encode()).put(DAILY_ENTRY, state.dailyEntry()));
        origin.seed().ifPresent(seed -> out.put(SEED, seed));
        origin.beatMs().ifPresent(timeMs -> out.put(BEAT, timeMs));
        return out.put(LEVEL, choice.encode())
                .put(WISHES, origin.wishes().encode())
                .put(START_CELL, origin.startCell())
                .put(STORED, state.stored())
                .finish(state.game(), state.nowMs());
    }
}
