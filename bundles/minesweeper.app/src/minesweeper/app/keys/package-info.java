/** The preference page that rebinds keys. */
@NonNullByDefault
package minesweeper.app.keys;

import org.eclipse.jdt.annotation.NonNullByDefault;
