/** What a tab holds, and how that is saved. */
@NonNullByDefault
package minesweeper.session.tabs;

import org.eclipse.jdt.annotation.NonNullByDefault;
