/** The perfect game. */
@NonNullByDefault
package minesweeper.ui.assist.clicks;

import org.eclipse.jdt.annotation.NonNullByDefault;
