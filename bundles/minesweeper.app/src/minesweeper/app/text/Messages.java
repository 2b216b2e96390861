package minesweeper.app.text;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.osgi.util.NLS;

/** The window's texts. */
@NonNullByDefault({})
public final class Messages extends NLS {
    public static String layoutDamaged;
    public static String layoutNotSaved;
    public static String workspaceNotKept;
    public static String aboutTitle;
    public static String aboutSummary;
    public static String aboutDataFolder;
    public static String aboutLegal;
    public static String legalTitle;
    public static String aboutNotices;
    public static String aboutLicence;
    public static String howToPlayTitle;
    public static String howToPlayAim;
    public static String howToPlayNumbers;
    public static String howToPlayFlags;
    public static String howToPlayChords;
    public static String howToPlayClock;
    public static String howToPlayHints;
    public static String howToPlayNoGuess;
    public static String howToPlayKeys;
    public static String howToPlayNoKey;
    public static String howToPlayRecords;
    public static String keysDescription;
    public static String keysCommand;
    public static String keysKey;
    public static String keysNumpad;
    public static String keysSpace;
    public static String keysChange;
    public static String keysRemove;
    public static String keysDialogTitle;
    public static String keysPrompt;
    public static String keysConflict;
    public static String keysNotSaved;
    public static String menuBarHidden;

    static {
        initializeMessages("minesweeper.app.text.messages", Messages.class);
    }

    private Messages() {}
}
