/** Minesweeper Arbiter's replays. */
@NonNullByDefault
package minesweeper.formats.replays.avf;

import org.eclipse.jdt.annotation.NonNullByDefault;
