/** The commands on the player's stored games and progress. */
@NonNullByDefault
package minesweeper.cli.records;

import org.eclipse.jdt.annotation.NonNullByDefault;
