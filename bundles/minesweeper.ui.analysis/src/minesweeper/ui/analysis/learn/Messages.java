package minesweeper.ui.analysis.learn;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.osgi.util.NLS;

/** The trainer's texts. */
@NonNullByDefault({})
public final class Messages extends NLS {
    public static String trainer;
    public static String allPatterns;
    public static String patternTip;
    public static String withFlags;
    public static String withFlagsTip;
    public static String rating;
    public static String bestSprint;
    public static String seconds;
    public static String next;
    public static String answer;
    public static String sprint;
    public static String stop;
    public static String progress;
    public static String clickToStart;
    public static String paused;
    public static String clickToGoOn;
    public static String yourMove;
    public static String task;
    public static String taskWithoutFlags;
    public static String mixed;
    public static String right;
    public static String wrong;
    public static String clickForNext;
    public static String openedMine;
    public static String openedUncertain;
    public static String flaggedSafe;
    public static String flaggedUncertain;
    public static String sprintRules;
    public static String sprintStanding;
    public static String sprintOver;
    public static String sprintBest;
    public static String afterSprint;
    public static String progressTitle;
    public static String progressAbout;
    public static String noTimes;
    public static String weekFigures;
    public static String dayFormat;
    public static String monthFormat;

    static {
        initializeMessages("minesweeper.ui.analysis.learn.messages", Messages.class);
    }

    private Messages() {}
}
