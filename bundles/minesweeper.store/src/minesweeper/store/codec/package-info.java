/** The compact bytes in which recordings and tabs are stored. */
@NonNullByDefault
package minesweeper.store.codec;

import org.eclipse.jdt.annotation.NonNullByDefault;
