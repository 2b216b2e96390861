package minesweeper.engine.files;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes a draft beside a file, syncs it and renames it, so that a reader or a crash finds the old or the new. */
public final class AtomicFile {
    private static final String DRAFT = ".minesweeper-";

    /** Writes a file's bytes. The stream need not be flushed, and must not be closed. */
    public interface Content<E extends Exception> {
        void writeTo(OutputStream out) throws IOException, E;
    }

    private AtomicFile() {}

    public static void write(Path file, byte[] bytes) throws IOException {
        write(file, out -> out.write(bytes));
    }

    /** Follows a link, keeps the old file's permissions, and refuses to replace a read-only one. */
    public static <E extends Exception> void write(Path file, Content<E> content) throws IOException, E {
        Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        if (Files.exists(target) && !(Files.isRegularFile(target) && Volume.isWritable(target))) {
            throw new AccessDeniedException(target.toString());
        }
        Path draft = draftIn(target.getParent());
        try {
            try (FileChannel channel =
                    FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel));
                content.writeTo(out);
                out.flush();
                channel.force(false);
            }
            keepPermissions(target, draft);
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Returns an unused name for a scratch file, which tells {@link #removeLeftovers} whose it is. */
    public static Path draftIn(Path folder) {
        String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
        return folder.resolve(DRAFT + ProcessHandle.current().pid() + "-" + unique + ".part");
    }

    /** Deletes the drafts that killed processes left in a folder, as far as it can. */
    public static void removeLeftovers(Path folder) {
        Pattern owner = Pattern.compile(Pattern.quote(DRAFT) + "(\\d{1,18})-\\p{XDigit}+\\.part.*");
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, DRAFT + "*")) {
            for (Path draft : drafts) {
                Matcher name = owner.matcher(draft.getFileName().toString());
                if (name.matches()
                        && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()) {
                    Files.deleteIfExists(draft);
                }
            }
        } catch (IOException nextTime) {
            return;
        }
    }

    private static void keepPermissions(Path old, Path draft) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
        if (view != null && Files.exists(old)) {
            view.setPermissions(Files.getPosixFilePermissions(old));
        }
    }
}
