/** This bundle's texts. */
@NonNullByDefault
package minesweeper.ui.services.text;

import org.eclipse.jdt.annotation.NonNullByDefault;
