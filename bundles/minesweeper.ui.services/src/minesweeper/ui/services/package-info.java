/** What all parts of the window share: settings, storage, notices and jobs. */
@NonNullByDefault
package minesweeper.ui.services;

import org.eclipse.jdt.annotation.NonNullByDefault;
