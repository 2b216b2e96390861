/** The two arrangements of boards and views. */
@NonNullByDefault
package minesweeper.app.perspectives;

import org.eclipse.jdt.annotation.NonNullByDefault;
