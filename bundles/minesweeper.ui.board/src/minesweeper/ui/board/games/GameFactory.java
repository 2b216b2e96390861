package minesweeper.ui.board.games;

import java.time.LocalDate;
import java.util.concurrent.ThreadLocalRandom;
import minesweeper.engine.Minefield;
import minesweeper.engine.deal.Wishes;
import minesweeper.engine.play.DailySize;
import minesweeper.engine.play.Game;
import minesweeper.engine.play.Grade;
import minesweeper.engine.play.Level;
import minesweeper.engine.play.Rules;
import minesweeper.formats.GameFile;
import minesweeper.session.Challenge;
import minesweeper.session.SessionState;
import minesweeper.session.levels.LevelChoice;
import minesweeper.session.tabs.board.BoardContent;
import minesweeper.session.tabs.board.Playing;
import minesweeper.ui.board.extensions.Dealers;
import minesweeper.ui.board.extensions.Judges;
import minesweeper.ui.services.Services;
import org.eclipse.ui.IWorkbenchPage;

/** Makes games for tabs, under the rules and levels that the preferences have now. */
public record GameFactory(Services services) {
    public static GameFactory of(IWorkbenchPage page) {
        return new GameFactory(Services.of(page));
    }

    public Playing newGame(LevelChoice choice) {
        return new Playing(SessionState.dealt(level(choice), rules(choice)).wishing(wishes(choice)), choice);
    }

    /** A new game whose mines follow from the seed and the first click. */
    public BoardContent seeded(LevelChoice choice, long seed) {
        return new Playing(
                SessionState.seeded(level(choice), rules(choice), seed).wishing(wishes(choice)), choice);
    }

    /** A board from outside, with a mark on the cell to start on unless that is {@link Game#NO_CELL}. */
    public Playing given(Minefield mines, int startCell) {
        LevelChoice choice = services.levels().choiceOf(mines.size());
        return new Playing(SessionState.given(mines, startCell, rules(choice)), choice);
    }

    public Playing given(GameFile.Board board) {
        return given(board.minefield(), board.startCell()).toBeat(board.beatMs());
    }

    /** A board that has been played before, in a tab whose next game is of the chosen level. */
    public Playing repeated(Minefield mines, int startCell, LevelChoice choice) {
        return new Playing(SessionState.repeated(mines, startCell, rules(choice)), choice);
    }

    public Playing daily(LocalDate day, DailySize size, Grade grade, Minefield mines, int startCell) {
        return challenge(
                mines,
                startCell,
                new Challenge.Daily(
                        day, size, grade, ThreadLocalRandom.current().nextLong()),
                services.levels().last());
    }

    /** A challenge has no time limit, since all who take it must have the same. */
    public Playing challenge(Minefield mines, int startCell, Challenge challenge, LevelChoice next) {
        return new Playing(
                SessionState.challenge(mines, startCell, rules(next).withTimeLimit(Rules.NO_LIMIT), challenge), next);
    }

    /** A game that is under way. The tab takes it over. */
    public BoardContent playedOn(Game game) {
        return new Playing(SessionState.playedOn(game), services.levels().choiceOf(game.size()));
    }

    /** Returns what a game started now would be ranked under. */
    public Level level(LevelChoice choice) {
        Level level = choice.level(services.levels().all(), Dealers.chosen(services.settings()));
        return new Level(
                level.size(),
                Judges.playable(Dealers.orOurs(level.dealing(), level.size().shape())));
    }

    public Wishes wishes(LevelChoice choice) {
        return services.levels().current(choice).wishes();
    }

    public Rules rules(LevelChoice choice) {
        return services.settings().rules(services.levels().current(choice));
    }
}
