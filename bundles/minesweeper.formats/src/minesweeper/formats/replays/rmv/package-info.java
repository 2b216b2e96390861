/** Viennasweeper's replays. */
@NonNullByDefault
package minesweeper.formats.replays.rmv;

import org.eclipse.jdt.annotation.NonNullByDefault;
