package minesweeper.engine.deal;

import minesweeper.engine.Dealer;
import minesweeper.engine.play.Grade;

/** A dealer of no-guess boards that can be asked for a grade. */
public interface GradingDealer extends Dealer {
    /** Returns a dealer whose boards all have the grade. It may take seconds, and then refuse. */
    Dealer ofGrade(Grade grade);
}
