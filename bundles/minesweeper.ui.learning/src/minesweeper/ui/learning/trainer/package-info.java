/** The trainer's tab. */
@NonNullByDefault
package minesweeper.ui.learning.trainer;

import org.eclipse.jdt.annotation.NonNullByDefault;
