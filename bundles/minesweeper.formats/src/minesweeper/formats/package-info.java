/** What a file can hold, the kinds of file, and their limits. */
@NonNullByDefault
package minesweeper.formats;

import org.eclipse.jdt.annotation.NonNullByDefault;
