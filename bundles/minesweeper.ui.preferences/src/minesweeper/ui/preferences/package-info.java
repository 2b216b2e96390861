/** The preference pages. A change never disturbs a game that is under way. */
@NonNullByDefault
package minesweeper.ui.preferences;

import org.eclipse.jdt.annotation.NonNullByDefault;
