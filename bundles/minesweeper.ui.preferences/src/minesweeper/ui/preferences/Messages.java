package minesweeper.ui.preferences;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.osgi.util.NLS;

/** This bundle's translated texts. */
@NonNullByDefault({})
public final class Messages extends NLS {
    public static String levelsIntro;
    public static String nameColumn;
    public static String heightColumn;
    public static String widthColumn;
    public static String minesColumn;
    public static String limitColumn;
    public static String dealingColumn;
    public static String anyDealing;
    public static String noLimit;
    public static String limitSeconds;
    public static String add;
    public static String edit;
    public static String remove;
    public static String up;
    public static String down;
    public static String addTitle;
    public static String editTitle;
    public static String name;
    public static String dealing;
    public static String dealingFromMenu;
    public static String nameTaken;
    public static String rulesIntro;
    public static String preset;
    public static String classic;
    public static String tournament;
    public static String ownRules;
    public static String questionMarks;
    public static String winByFlags;
    public static String takeBack;
    public static String leftClickChords;
    public static String firstClick;
    public static String guesses;
    public static String guessesExplained;
    public static String guessesNote;
    public static String alwaysWon;
    public static String swapButtons;
    public static String flagMode;
    public static String flagModeHelp;
    public static String pauseWithoutFocus;
    public static String skin;
    public static String appearance;
    public static String followSystem;
    public static String light;
    public static String dark;
    public static String endMessage;
    public static String animations;
    public static String sounds;
    public static String cellSize;
    public static String cellUnit;
    public static String cellSizeHelp;
    public static String speedIntro;
    public static String clock;
    public static String clockSeconds;
    public static String clockTenths;
    public static String clockHundredths;
    public static String nextGame;
    public static String nextGameNone;
    public static String nextGameMiddle;
    public static String nextGameAny;
    public static String restartOnLoss;
    public static String restartEarly;
    public static String restartUnit;
    public static String dimFinished;
    public static String noFlags;
    public static String autoFlags;
    public static String autoFlagsHelp;
    public static String player;
    public static String playerHelp;
    public static String askName;
    public static String askNameHelp;
    public static String language;
    public static String languageHelp;
    public static String charset;
    public static String charsetHelp;

    static {
        initializeMessages("minesweeper.ui.preferences.messages", Messages.class);
    }

    private Messages() {}
}
