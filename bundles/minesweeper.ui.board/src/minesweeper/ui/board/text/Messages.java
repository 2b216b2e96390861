package minesweeper.ui.board.text;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.osgi.util.NLS;

/** This bundle's translated texts. */
@NonNullByDefault({})
public final class Messages extends NLS {
    public static String gameTitle;
    public static String givenBoard;
    public static String won;
    public static String wonIn;
    public static String lost;
    public static String timedOut;
    public static String paused;
    public static String clickToResume;
    public static String stateFresh;
    public static String stateRunning;
    public static String stateReplay;
    public static String practiceGame;
    public static String summary;
    public static String minesLeft;
    public static String seconds;
    public static String faceName;
    public static String overview;
    public static String dealing;
    public static String dealingUnavailable;
    public static String dealingFromNextGame;
    public static String brokenPlugin;
    public static String nothingToReopen;
    public static String customTitle;
    public static String height;
    public static String width;
    public static String mines;
    public static String timeLimit;
    public static String moreOptions;
    public static String bbbvRange;
    public static String lowestBbbv;
    public static String highestBbbv;
    public static String bbbvRangeHelp;
    public static String minesMended;
    public static String replayTitle;
    public static String replayCounters;
    public static String stepBack;
    public static String stepForward;
    public static String playOrPause;
    public static String scrubber;
    public static String speed;
    public static String playFromHere;
    public static String openTitle;
    public static String gameFiles;
    public static String saveBoard;
    public static String saveGame;
    public static String savePicture;
    public static String saved;
    public static String tooManyFiles;
    public static String positionNeedsAnalysis;
    public static String boardCopied;
    public static String positionCopied;
    public static String nothingToPaste;
    public static String cannotPaste;
    public static String spokenCell;
    public static String spokenCovered;
    public static String spokenFlag;
    public static String spokenQuestion;
    public static String spokenEmpty;
    public static String spokenMine;
    public static String spokenMineHit;
    public static String spokenWrongFlag;
    public static String spokenOpened;
    public static String spokenMinesLeft;
    public static String halfPlayed;
    public static String drawingPath;
    public static String openingGame;
    public static String counters;
    public static String chooseCounters;
    public static String watch;
    public static String watchTip;
    public static String race;
    public static String raceTip;
    public static String nothingToRace;
    public static String raceYou;
    public static String raceGhost;
    public static String raceReady;
    public static String raceAhead;
    public static String raceBehind;
    public static String raceLevel;
    public static String raceFurther;
    public static String raceFaster;
    public static String raceSlower;
    public static String clickAnywhere;
    public static String dailyTitle;
    public static String codeCopied;
    public static String gradeAny;
    public static String gradeEasy;
    public static String gradeMedium;
    public static String gradeHard;
    public static String gradeEvil;
    public static String guessesReal;
    public static String guessesFair;
    public static String guessesStrict;
    public static String guessesLucky;

    static {
        initializeMessages("minesweeper.ui.board.text.messages", Messages.class);
    }

    private Messages() {}
}
