/** The pages on many games. */
@NonNullByDefault
package minesweeper.ui.coach.history;

import org.eclipse.jdt.annotation.NonNullByDefault;
