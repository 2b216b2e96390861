package minesweeper.ui.board.share;

import java.util.Locale;
import java.util.Optional;
import minesweeper.engine.text.Texts;
import minesweeper.share.forms.ShareFile;
import org.eclipse.jdt.annotation.Nullable;

/** The forms that the Share dialog offers, in its order. */
enum ShareForm {
    CARD(ShareFile.CARD),
    ANIMATION(ShareFile.ANIMATION),
    PAGE(ShareFile.PAGE),
    CODE(null),
    BOARD(null),
    POSITION(null);

    private static final Texts TEXTS = Texts.of(ShareForm.class);

    private final @Nullable ShareFile file;

    ShareForm(@Nullable ShareFile file) {
        this.file = file;
    }

    /** Returns the kind of file that it is saved as, or nothing for a text. */
    Optional<ShareFile> file() {
        ShareFile kind = file;
        return kind == null ? Optional.empty() : Optional.of(kind);
    }

    boolean canBeCopied() {
        return file == null || this == CARD;
    }

    boolean canHoldName() {
        return file != null || this == CODE;
    }

    String label() {
        return text("");
    }

    /** Returns a sentence or two on what the receiver gets. */
    String explanation() {
        return text(".explained");
    }

    /** Returns what is said under the board once it is on the clipboard. */
    String copied() {
        return text(".copied");
    }

    private String text(String suffix) {
        return TEXTS.get("share." + name().toLowerCase(Locale.ROOT) + suffix);
    }
}
