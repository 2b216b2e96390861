package minesweeper.engine.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import org.junit.jupiter.api.Test;

class FileErrorsTest {
    private static final String FILE = "board.png";

    @Test
    void aFailureThatOnlyNamesItsFileIsGivenACause() {
        for (IOException failure : List.of(
                new AccessDeniedException(FILE), new NoSuchFileException(FILE), new FileAlreadyExistsException(FILE))) {
            assertFalse(FileErrors.reason(failure).contains(FILE), failure.toString());
        }
    }

    @Test
    void theSystemsOwnReasonIsKeptWithoutTheName() {
        assertEquals("No space left", FileErrors.reason(new FileSystemException(FILE, null, "No space left")));
    }
}
