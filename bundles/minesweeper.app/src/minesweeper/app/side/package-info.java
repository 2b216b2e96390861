/** The side of the window, which follows the tab. */
@NonNullByDefault
package minesweeper.app.side;

import org.eclipse.jdt.annotation.NonNullByDefault;
