/** The commands that measure, review and convert replay files. */
@NonNullByDefault
package minesweeper.cli.replays;

import org.eclipse.jdt.annotation.NonNullByDefault;
