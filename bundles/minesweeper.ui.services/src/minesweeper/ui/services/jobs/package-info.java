/** Work off the UI thread, and the way back. */
@NonNullByDefault
package minesweeper.ui.services.jobs;

import org.eclipse.jdt.annotation.NonNullByDefault;
