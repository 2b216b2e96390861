package minesweeper.ui.board.share;

import org.eclipse.swt.widgets.Composite;

/** One form in which the Share dialog can pass something on. */
interface ShareForm {
    String name();

    /** Returns a sentence on what the receiver gets. */
    String explanation();

    /** Fills a composite with what would be shared. It must give away nothing that could help in a game. */
    void preview(Composite parent);

    /** Returns the label of the button that shares it. */
    String action();

    /** Runs after the dialog has closed. */
    void share();
}
