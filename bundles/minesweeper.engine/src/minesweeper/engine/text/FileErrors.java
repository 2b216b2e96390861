package minesweeper.engine.text;

import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Why a file could not be used, in words for the player. For the commonest causes Java gives only the file's name. */
public final class FileErrors {
    private static final Texts TEXTS = Texts.of(FileErrors.class);

    private FileErrors() {}

    public static String reason(Exception failure) {
        if (failure instanceof AccessDeniedException) {
            return TEXTS.get("accessDenied");
        }
        if (failure instanceof NoSuchFileException) {
            return TEXTS.get("missing");
        }
        if (failure instanceof FileAlreadyExistsException) {
            return TEXTS.get("notAFolder");
        }
        String reason = failure instanceof FileSystemException named ? named.getReason() : failure.getMessage();
        return reason == null ? failure.toString() : reason;
    }
}
