/** What many games say: a usual game, its habits, a sitting, and how two sets of games differ. */
@NonNullByDefault
package minesweeper.coach.history;

import org.eclipse.jdt.annotation.NonNullByDefault;
