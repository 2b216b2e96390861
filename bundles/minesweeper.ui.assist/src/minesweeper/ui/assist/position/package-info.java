/** The position editor. */
@NonNullByDefault
package minesweeper.ui.assist.position;

import org.eclipse.jdt.annotation.NonNullByDefault;
