package minesweeper.ui.board.share;

import java.util.List;
import java.util.function.BooleanSupplier;
import minesweeper.engine.Position;
import minesweeper.formats.GameFile;
import minesweeper.formats.files.GameFiles;

/** Something that can be shared. It is a snapshot, so that jobs can work on it. */
interface ShareSource {
    /**
     * What the player has chosen in the dialog.
     *
     * @param revealed whether a card shows the cells of today's daily board
     */
    record Choice(ShareForm form, boolean named, boolean revealed) {}

    List<ShareForm> forms();

    /** Can take seconds. */
    Parcel make(Choice choice, BooleanSupplier cancelled);

    default boolean hasName() {
        return false;
    }

    /** Tells whether its pictures are in Classic, though the board is in another skin. */
    default boolean losesSkin() {
        return false;
    }

    /** A position without its mines. */
    record OfPosition(Position position) implements ShareSource {
        @Override
        public List<ShareForm> forms() {
            return List.of(ShareForm.POSITION);
        }

        @Override
        public Parcel make(Choice choice, BooleanSupplier cancelled) {
            return new Parcel.Words(GameFiles.toText(new GameFile.Puzzle(position)), false);
        }
    }
}
