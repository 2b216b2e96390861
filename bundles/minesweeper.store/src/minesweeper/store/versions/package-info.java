/** Every version of the database, and all that is known of the older ones. */
@NonNullByDefault
package minesweeper.store.versions;

import org.eclipse.jdt.annotation.NonNullByDefault;
