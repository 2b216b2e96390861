/** The player's preferences and levels. */
@NonNullByDefault
package minesweeper.ui.services.settings;

import org.eclipse.jdt.annotation.NonNullByDefault;
