/** Boards and positions, as we, other programs and people write them. */
@NonNullByDefault
package minesweeper.formats.boards;

import org.eclipse.jdt.annotation.NonNullByDefault;
