/** The way in and out: picks the reader or writer for a file. */
@NonNullByDefault
package minesweeper.formats.files;

import org.eclipse.jdt.annotation.NonNullByDefault;
