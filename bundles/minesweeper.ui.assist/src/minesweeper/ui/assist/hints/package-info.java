/** The solver's advice and the reason for a loss, as a board shows them. */
@NonNullByDefault
package minesweeper.ui.assist.hints;

import org.eclipse.jdt.annotation.NonNullByDefault;
