package minesweeper.ui.analysis.lessons;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.osgi.util.NLS;

/** The words around the lessons, whose own texts are with their rules. */
@NonNullByDefault({})
public final class Messages extends NLS {
    public static String lessons;
    public static String chooser;
    public static String entry;
    public static String entryDone;
    public static String step;
    public static String dealing;
    public static String right;
    public static String wrong;
    public static String lessonDone;
    public static String progress;
    public static String courseDone;
    public static String hint;
    public static String example;
    public static String next;
    public static String tryAgain;
    public static String nextLesson;
    public static String drill;
    public static String play;
    public static String toOpen;
    public static String toOpenRight;
    public static String toFlag;
    public static String toFlagLeft;
    public static String toChord;
    public static String toChordByClick;

    static {
        initializeMessages("minesweeper.ui.analysis.lessons.messages", Messages.class);
    }

    private Messages() {}
}
