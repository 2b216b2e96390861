/** What the solver draws and does on a board: odds, hints, the verdict on a loss, and autoplay. */
@NonNullByDefault
package minesweeper.ui.analysis.board;

import org.eclipse.jdt.annotation.NonNullByDefault;
