/** One game from dealing to storing, with no widgets in it. */
@NonNullByDefault
package minesweeper.session;

import org.eclipse.jdt.annotation.NonNullByDefault;
