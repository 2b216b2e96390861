/** What plug-ins have contributed through the three extension points. */
@NonNullByDefault
package minesweeper.ui.board.extensions;

import org.eclipse.jdt.annotation.NonNullByDefault;
