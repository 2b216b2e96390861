/** Names the cells of a board together, so that the numbers fit their neighbours. */
@NonNullByDefault
package minesweeper.scan.naming;

import org.eclipse.jdt.annotation.NonNullByDefault;
