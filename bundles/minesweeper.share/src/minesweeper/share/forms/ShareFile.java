package minesweeper.share.forms;

import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import minesweeper.formats.FileFormat;
import minesweeper.share.SharedGame;
import minesweeper.share.TooLargeException;
import minesweeper.share.card.Card;
import minesweeper.share.gif.Animation;
import minesweeper.share.page.GamePage;

/** The kinds of file that show a game to someone who does not have the program. */
public enum ShareFile {
    CARD("png"),
    ANIMATION("gif"),
    PAGE("html");

    private final String extension;

    ShareFile(String extension) {
        this.extension = extension;
    }

    /** Returns the kind that a file's extension names, in any letter case. */
    public static Optional<ShareFile> of(Path file) {
        String wanted = FileFormat.extensionOf(file);
        return Stream.of(values()).filter(kind -> kind.extension.equals(wanted)).findFirst();
    }

    public String extension() {
        return extension;
    }

    /** Returns the file's contents, which can take seconds. */
    public byte[] write(SharedGame game) throws TooLargeException {
        return switch (this) {
            case CARD -> Card.png(game);
            case ANIMATION -> Animation.gif(game);
            case PAGE -> GamePage.of(game, () -> false).bytes();
        };
    }
}
