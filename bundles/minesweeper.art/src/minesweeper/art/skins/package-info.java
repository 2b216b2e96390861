/** The art of our own skins, which the window and shared pictures both draw. */
@NonNullByDefault
package minesweeper.art.skins;

import org.eclipse.jdt.annotation.NonNullByDefault;
