/** What passes from the launcher to the window, so that neither needs the other. */
@NonNullByDefault
package minesweeper.session.launch;

import org.eclipse.jdt.annotation.NonNullByDefault;
