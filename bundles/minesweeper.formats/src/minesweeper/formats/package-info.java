/** Board, position and replay files, in and out. {@link minesweeper.formats.GameFiles} is the way in. */
@NonNullByDefault
package minesweeper.formats;

import org.eclipse.jdt.annotation.NonNullByDefault;
