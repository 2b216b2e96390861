/** The commands that deal boards, or play them. */
@NonNullByDefault
package minesweeper.cli.boards;

import org.eclipse.jdt.annotation.NonNullByDefault;
