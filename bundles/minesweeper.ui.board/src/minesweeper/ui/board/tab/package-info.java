/** A board in a tab: it carries events to the session, and the session's state to the widgets. */
@NonNullByDefault
package minesweeper.ui.board.tab;

import org.eclipse.jdt.annotation.NonNullByDefault;
