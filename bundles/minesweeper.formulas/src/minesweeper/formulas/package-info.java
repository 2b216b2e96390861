/** The player's own figures, as arithmetic over the measures. */
@NonNullByDefault
package minesweeper.formulas;

import org.eclipse.jdt.annotation.NonNullByDefault;
