/** What a picture is drawn on and with. Nothing here knows of a window or of a file. */
@NonNullByDefault
package minesweeper.art;

import org.eclipse.jdt.annotation.NonNullByDefault;
