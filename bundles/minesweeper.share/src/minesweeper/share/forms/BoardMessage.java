package minesweeper.share.forms;

import minesweeper.engine.play.Game;
import minesweeper.engine.text.Numerals;
import minesweeper.engine.text.Texts;
import minesweeper.formats.GameFile;
import minesweeper.formats.boards.BoardCode;
import minesweeper.share.SharedGame;

/** A board as a few lines for a chat: its code, and the time to beat if it was won. */
public final class BoardMessage {
    private static final Texts TEXTS = Texts.of(BoardMessage.class);

    private BoardMessage() {}

    /** The board has the cell to start on, which a game that has not begun does not tell. */
    public static String of(SharedGame shared, GameFile.Board board) {
        Game game = shared.recording().play();
        if (!game.status().isWon()) {
            return TEXTS.get("message.board", shared.level(), BoardCode.of(board));
        }
        String named = shared.practice() ? "message.wonByInPractice" : "message.wonBy";
        String nameless = shared.practice() ? "message.wonInPractice" : "message.won";
        return TEXTS.get(
                shared.name().isPresent() ? named : nameless,
                shared.level(),
                BoardCode.of(board.toBeat(game.timeMs())),
                Numerals.seconds(game.timeMs()),
                shared.name().orElse(""));
    }
}
