package minesweeper.ui.analysis;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.osgi.util.NLS;

/** This bundle's translated texts. */
@NonNullByDefault({})
public final class Messages extends NLS {
    public static String lookAtNumbers;
    public static String lookAndCount;
    public static String lookAtCounter;
    public static String nothingToHint;
    public static String lossShown;
    public static String lossBadLuck;
    public static String lossHowToTell;
    public static String lossFlagGuessed;
    public static String lossUnexplained;
    public static String lossTimedOut;
    public static String numberDoesNotFit;
    public static String oddsIncomplete;
    public static String noCertainMove;
    public static String solverGuessed;
    public static String speedSlow;
    public static String speedNormal;
    public static String speedFast;
    public static String speedInstant;
    public static String position;
    public static String positionSummary;
    public static String positionHelp;
    public static String width;
    public static String height;
    public static String mines;
    public static String thisGame;
    public static String yourPatterns;
    public static String coachEmpty;
    public static String reviewing;
    public static String noFindings;
    public static String gameWon;
    public static String gameLost;
    public static String gameUnfinished;
    public static String seconds;
    public static String costMost;
    public static String otherMoments;
    public static String wholeGame;
    public static String pace;
    public static String paceThisGame;
    public static String paceBest;
    public static String paceNextBest;
    public static String paceSolved;
    public static String slowStretch;
    public static String slowStretchLoss;
    public static String practisePattern;
    public static String allPlayers;
    public static String columnPattern;
    public static String columnMoves;
    public static String columnMovesTip;
    public static String columnTime;
    public static String columnTimeTip;
    public static String columnLost;
    public static String columnLostTip;
    public static String costsEmpty;
    public static String costsScope;
    public static String stop;
    public static String practise;
    public static String dailyFirstCounts;
    public static String dailyNotFirst;
    public static String dailyWon;
    public static String dailyEntered;
    public static String dailyCopied;
    public static String dailyNoResult;
    public static String calendarTitle;
    public static String calendarMonth;
    public static String calendarWon;
    public static String calendarEarlier;
    public static String calendarLater;
    public static String calendarToday;
    public static String calendarLost;
    public static String calendarBegun;
    public static String calendarSeconds;
    public static String calendarUnplayed;
    public static String calendarCopy;
    public static String calendarPlay;
    public static String perfectGame;
    public static String shortestFound;
    public static String findingFewest;
    public static String perfectGameNote;
    public static String shortestFoundNote;
    public static String askMineCount;
    public static String whereToCount;
    public static String usualMineCount;
    public static String picture;
    public static String pictureSure;
    public static String pictureDoubts;
    public static String pictureOtherSize;
    public static String pictureLost;
    public static String correctAlike;
    public static String correctAlikeTip;
    public static String correctedAlike;

    static {
        initializeMessages("minesweeper.ui.analysis.messages", Messages.class);
    }

    private Messages() {}
}
