/** How much of the window the board gets, and the window that holds nothing else. */
@NonNullByDefault
package minesweeper.app.window;

import org.eclipse.jdt.annotation.NonNullByDefault;
