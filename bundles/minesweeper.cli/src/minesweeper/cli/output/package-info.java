/** How commands print results, progress and failures. */
@NonNullByDefault
package minesweeper.cli.output;

import org.eclipse.jdt.annotation.NonNullByDefault;
