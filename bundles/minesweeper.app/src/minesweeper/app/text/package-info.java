/** The window's texts. */
@NonNullByDefault
package minesweeper.app.text;

import org.eclipse.jdt.annotation.NonNullByDefault;
