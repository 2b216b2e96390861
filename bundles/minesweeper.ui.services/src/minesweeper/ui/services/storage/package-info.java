/** The window's way to the stored games and the saved tabs. */
@NonNullByDefault
package minesweeper.ui.services.storage;

import org.eclipse.jdt.annotation.NonNullByDefault;
