package minesweeper.ui.board.editor;

import java.util.Optional;
import minesweeper.ui.board.extensions.Contribution;

/** The kinds of saved tab, as bundles declare them in the extension point {@code tabKinds}. */
final class TabKinds {
    private TabKinds() {}

    /** Returns the id of the editor for a kind, or nothing if its bundle is not installed. */
    static Optional<String> editorFor(String kind) {
        return Contribution.find("tabKinds", kind).map(found -> found.element().getAttribute("editor"));
    }
}
