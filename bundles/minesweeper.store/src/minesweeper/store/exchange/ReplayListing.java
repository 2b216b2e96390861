package minesweeper.store.exchange;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import minesweeper.formats.files.GameFiles;
import org.eclipse.jdt.annotation.Nullable;

/** The replays in a folder and below it, as they were at one moment. No file is opened. */
final class ReplayListing extends SimpleFileVisitor<Path> {
    private final List<FileStamp> replays = new ArrayList<>();
    private final List<FileStamp> folders = new ArrayList<>();
    private final BooleanSupplier cancelled;

    private ReplayListing(BooleanSupplier cancelled) {
        this.cancelled = cancelled;
    }

    /** Returns nothing if the folder is missing or cannot be read. */
    static Optional<ReplayListing> of(Path folder, BooleanSupplier cancelled) {
        ReplayListing listing = new ReplayListing(cancelled);
        try {
            Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, listing);
        } catch (IOException gone) {
            return Optional.empty();
        }
        return listing.folders.isEmpty() ? Optional.empty() : Optional.of(listing);
    }

    List<FileStamp> replays() {
        return replays;
    }

    /** Tells whether a file has come or gone since, which costs a look at each folder and at no file. */
    boolean isOutdated() {
        return folders.stream().anyMatch(folder -> !FileStamp.of(folder.file()).equals(Optional.of(folder)));
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, @Nullable BasicFileAttributes attributes) {
        // Asked anew, since on Windows what a folder's parent lists of it can be out of date.
        FileStamp.of(folder).ifPresent(folders::add);
        return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path file, @Nullable BasicFileAttributes attributes) {
        if (attributes != null && attributes.isRegularFile() && GameFiles.isReplay(file)) {
            replays.add(FileStamp.of(file, attributes));
        }
        return cancelled.getAsBoolean() ? FileVisitResult.TERMINATE : FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, @Nullable IOException e) {
        return FileVisitResult.CONTINUE;
    }
}
