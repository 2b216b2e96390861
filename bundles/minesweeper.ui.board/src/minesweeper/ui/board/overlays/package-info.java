/** The pointer's trail and path. They use only the API that plug-ins get. */
@NonNullByDefault
package minesweeper.ui.board.overlays;

import org.eclipse.jdt.annotation.NonNullByDefault;
