/** What the readers of boards and of replays share. */
@NonNullByDefault
package minesweeper.formats.parsing;

import org.eclipse.jdt.annotation.NonNullByDefault;
