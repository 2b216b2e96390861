/** What the readers and writers of all replay formats share. */
@NonNullByDefault
package minesweeper.formats.replays;

import org.eclipse.jdt.annotation.NonNullByDefault;
