package minesweeper.formats.replays.evf;

import minesweeper.formats.FileFormat;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFile;
import minesweeper.formats.Limits;
import minesweeper.formats.parsing.ByteCursor;
import minesweeper.formats.parsing.GridText;

/** Metasweeper's {@code .evfs}: the games of a session, each a whole EVF file. */
public final class EvfSet {
    /** One game's name, and the bytes of its EVF file. */
    public record Member(String name, byte[] bytes) {
        public GameFile.Played read() throws FormatException {
            try {
                return EvfReader.read(new ByteCursor(bytes));
            } catch (FormatException e) {
                throw FormatException.of("inGame", GridText.excerpt(name), e.reason());
            }
        }
    }

    private final ByteCursor in;
    private final int checksumLength;
    private int count;

    public EvfSet(byte[] bytes) throws FormatException {
        in = new ByteCursor(bytes);
        int version = in.u8();
        if (version != 0) {
            throw FormatException.of("unknownVersion", FileFormat.EVFS, version);
        }
        checksumLength = in.u16();
        if (!hasNext()) {
            throw FormatException.of("empty");
        }
    }

    public boolean hasNext() {
        return in.remaining() > 0;
    }

    /** Returns the next game. After a failure there is none, since nothing shows where it would begin. */
    public Member next() throws FormatException {
        try {
            if (++count > Limits.MAX_SET_GAMES) {
                throw FormatException.of("tooManyGames", Limits.MAX_SET_GAMES);
            }
            String name = in.until(0).utf8();
            byte[] file = in.section(in.u32()).rest();
            in.skip(checksumLength);
            return new Member(name, file);
        } catch (FormatException e) {
            in.skip(in.remaining());
            throw e;
        }
    }
}
