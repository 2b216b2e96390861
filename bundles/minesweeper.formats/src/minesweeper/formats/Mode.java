package minesweeper.formats;

import minesweeper.engine.play.Dealing;
import minesweeper.engine.play.Replay;

/** What another program's game mode means here. */
record Mode(Dealing dealing, boolean practice) {
    static final Mode STANDARD = new Mode(Dealing.SAFE, false);

    /** A board that the player had seen before, or a game with cheats. */
    static final Mode PRACTICE = new Mode(Dealing.GIVEN, true);

    /** The program moved mines to forgive guesses, so the layout is like none that we deal. */
    static final Mode LUCKY = new Mode(Dealing.GIVEN, false);

    private static final int EVF_REPLAYED = 1;
    private static final int EVF_OPENING = 4;
    private static final int EVF_NO_GUESS = 5;

    /** Reads EVF's numbers, which RMV shares. */
    static Mode ofEvf(int number) throws FormatException {
        return switch (number) {
            case 0, 3 -> STANDARD;
            case EVF_REPLAYED, 2 -> PRACTICE;
            case EVF_OPENING -> new Mode(Dealing.OPENING, false);
            case EVF_NO_GUESS, 6, 7, 8 -> new Mode(Dealing.NO_GUESS, false);
            case 9, 10 -> LUCKY;
            default -> throw FormatException.of("otherRules", number);
        };
    }

    static int evfNumber(Replay replay) {
        if (replay.practice()) {
            return EVF_REPLAYED;
        }
        if (replay.dealing().equals(Dealing.OPENING)) {
            return EVF_OPENING;
        }
        return replay.dealing().equals(Dealing.NO_GUESS) ? EVF_NO_GUESS : 0;
    }

    Mode withDealing(String id) {
        return id.isEmpty() ? this : new Mode(new Dealing(id), practice);
    }
}
