/** Minesweeper Clone's replays. */
@NonNullByDefault
package minesweeper.formats.replays.mvf;

import org.eclipse.jdt.annotation.NonNullByDefault;
