/** The application and its window. No game logic lives here. */
@NonNullByDefault
package minesweeper.app;

import org.eclipse.jdt.annotation.NonNullByDefault;
