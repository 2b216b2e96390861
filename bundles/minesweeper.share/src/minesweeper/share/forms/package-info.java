/** The forms in which a game is shared, as the window and the command line both make them. */
@NonNullByDefault
package minesweeper.share.forms;

import org.eclipse.jdt.annotation.NonNullByDefault;
