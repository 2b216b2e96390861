/** What all kinds of tab share: how they are saved, closed and reopened. */
@NonNullByDefault
package minesweeper.session.tabs;

import org.eclipse.jdt.annotation.NonNullByDefault;
