/** The community's text replays. */
@NonNullByDefault
package minesweeper.formats.replays.rawvf;

import org.eclipse.jdt.annotation.NonNullByDefault;
