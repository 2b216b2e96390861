/** The community's measures of boards and games. */
@NonNullByDefault
package minesweeper.engine.stats;

import org.eclipse.jdt.annotation.NonNullByDefault;
