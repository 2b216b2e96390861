/** The skins' art as pictures, drawn without a display. */
@NonNullByDefault
package minesweeper.share.picture;

import org.eclipse.jdt.annotation.NonNullByDefault;
