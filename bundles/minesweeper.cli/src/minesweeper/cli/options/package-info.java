/** Options that several commands take. */
@NonNullByDefault
package minesweeper.cli.options;

import org.eclipse.jdt.annotation.NonNullByDefault;
