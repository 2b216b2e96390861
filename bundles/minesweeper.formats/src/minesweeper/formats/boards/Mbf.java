package minesweeper.formats.boards;

import java.nio.ByteBuffer;
import minesweeper.engine.BoardSize;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Game;
import minesweeper.formats.FileFormat;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFile;
import minesweeper.formats.Limits;
import minesweeper.formats.parsing.ByteCursor;
import minesweeper.formats.parsing.MineLists;

/** The community's board files: a size and the mines, and nothing else. */
public final class Mbf {
    private Mbf() {}

    public static GameFile.Board read(ByteCursor in) throws FormatException {
        Minefield mines = MineLists.readSized(in, MineLists.Order.COLUMN_ROW_FROM_0);
        if (in.remaining() > 0) {
            throw FormatException.of("bytesLeftOver", mines.size().mines(), in.remaining());
        }
        return new GameFile.Board(mines, Game.NO_CELL);
    }

    public static byte[] write(Minefield mines) throws FormatException {
        BoardSize size = mines.size();
        Limits.checkBoard(size, FileFormat.MBF);
        ByteBuffer out = ByteBuffer.allocate(4 + 2 * size.mines());
        out.put((byte) size.width()).put((byte) size.height()).putShort((short) size.mines());
        for (int mine : mines.mineCells()) {
            out.put((byte) size.x(mine)).put((byte) size.y(mine));
        }
        return out.array();
    }
}
