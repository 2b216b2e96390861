/** Shows an explanation on a board, a step at a time. */
@NonNullByDefault
package minesweeper.ui.assist.reason;

import org.eclipse.jdt.annotation.NonNullByDefault;
