package minesweeper.formats.replays.mvf;

import java.nio.charset.Charset;
import minesweeper.engine.Minefield;
import minesweeper.engine.play.Input;
import minesweeper.engine.play.Recording;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFile;
import minesweeper.formats.parsing.ByteCursor;
import minesweeper.formats.parsing.MineLists;
import minesweeper.formats.replays.Mode;
import minesweeper.formats.replays.PlayerName;
import minesweeper.formats.replays.ReplayBuilder;

/** Minesweeper Clone's replays up to 0.96. They state neither version nor length: the end of the file tells both. */
final class OldMvfReader {
    private static final int RECORD_SIZE = 8;
    private static final int NAME_SIZE = 100;

    /** The lengths of the tail, which starts with the game's time. */
    private static final int TAIL_096 = 125;

    private static final int TAIL_076 = 113;
    private static final int TAIL_075 = 13;

    private OldMvfReader() {}

    static GameFile.Played read(ByteCursor in, Charset charset) throws FormatException {
        int tailSize = tailSize(in);
        ByteCursor body = in.section(in.remaining() - tailSize);
        int gameMs = in.u16() * 1000 + in.u8() * 10;
        byte[] name = in.section(tailSize == TAIL_075 ? 0 : NAME_SIZE).text();
        PlayerName player = PlayerName.assumed(name, charset);

        Minefield mines = MineLists.readSized(body, MineLists.Order.COLUMN_ROW_FROM_0);
        boolean questionMarks = body.u8() != 0;
        Recording recording = samples(body.skip(1), gameMs).recording(mines, questionMarks, Input.CELL_SIZE);

        // In a file that was cut short, records stand where the tail should be, and the game has no end.
        boolean soundName = name.length > 0 && player.text().chars().noneMatch(c -> c < ' ');
        if (!soundName && !recording.play().status().isOver()) {
            throw FormatException.of("truncated");
        }
        return ReplayBuilder.replay(recording, Mode.STANDARD, player, null);
    }

    private static int tailSize(ByteCursor in) throws FormatException {
        int length = in.remaining();
        in.require(22);
        if (!isDigit(in.peek(length - 1)) && !isDigit(in.peek(length - 22))) {
            return TAIL_096;
        }
        return in.copy().skip(length - 13).startsWith("   ") ? TAIL_076 : TAIL_075;
    }

    private static boolean isDigit(int value) {
        return value >= '0' && value <= '9';
    }

    /** Junk follows the records, and shows by a time that does not fit. The last release is never stored. */
    private static ReplayBuilder samples(ByteCursor in, int gameMs) throws FormatException {
        MvfSamples samples = new MvfSamples();
        for (; in.remaining() >= RECORD_SIZE; in.skip(1)) {
            int timeMs = in.u8() * 1000 + in.u8() * 10;
            if (timeMs < samples.timeMs() || timeMs > gameMs) {
                break;
            }
            samples.add(timeMs, in.u8(), in.u16(), in.u16());
        }
        samples.releaseAll();
        return samples.events();
    }
}
