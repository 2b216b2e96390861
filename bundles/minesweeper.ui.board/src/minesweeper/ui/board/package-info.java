/** What a plug-in needs to contribute a skin or an overlay. Everything here is called on the UI thread. */
@NonNullByDefault
package minesweeper.ui.board;

import org.eclipse.jdt.annotation.NonNullByDefault;
