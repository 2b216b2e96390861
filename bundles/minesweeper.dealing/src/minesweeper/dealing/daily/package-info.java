/** The board of each date. */
@NonNullByDefault
package minesweeper.dealing.daily;

import org.eclipse.jdt.annotation.NonNullByDefault;
