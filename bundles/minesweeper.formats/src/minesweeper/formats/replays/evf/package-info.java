/** Metasweeper's replays and sets of them. */
@NonNullByDefault
package minesweeper.formats.replays.evf;

import org.eclipse.jdt.annotation.NonNullByDefault;
