/** What the boards share, and what other bundles call: opening tabs, storage, notices. */
@NonNullByDefault
package minesweeper.ui.board.workbench;

import org.eclipse.jdt.annotation.NonNullByDefault;
