package minesweeper.store.tabs;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import minesweeper.engine.files.AtomicFile;
import minesweeper.engine.text.Texts;
import minesweeper.store.SafeFiles;
import minesweeper.store.StoreException;
import minesweeper.store.StoreException.Reason;
import minesweeper.store.codec.Decoder;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The open tabs, each in a journal of its own. They are kept outside the database, so that start-up does not wait for
 * it and its damage loses no open game. Any thread may call.
 */
public final class TabStore {
    private static final Texts TEXTS = Texts.of(TabStore.class);
    private static final String EXTENSION = ".tab";
    private static final String ID = "[\\w-]+";

    /** A journal is written afresh once it is this much longer than twice its last fresh length. */
    private static final int SLACK_BYTES = 64 * 1024;

    private record Written(SavedTab tab, long length, long freshLength) {}

    private final Path folder;
    private final Map<String, @Nullable Written> written = new HashMap<>();
    private final List<String> notices = new ArrayList<>();

    /** Uses {@code tabs} in the data folder, and touches nothing yet. */
    public TabStore(Path dataFolder) {
        folder = dataFolder.resolve("tabs");
    }

    /** Appends what is new since the last save, or replaces the file if the game is another one. */
    public synchronized void save(SavedTab tab) throws StoreException {
        Path file = file(tab.id());
        // Forgotten until this write succeeds, so that nothing is ever appended to a half-written entry.
        Written last = written.remove(tab.id());
        try {
            if (last == null) {
                // Sets a damaged file aside and refuses a newer one, instead of overwriting them.
                load(tab.id());
            }
            boolean appendable = last != null
                    && TabJournal.continues(last.tab(), tab)
                    && last.length() <= 2 * last.freshLength() + SLACK_BYTES
                    && file.toFile().length() == last.length();
            written.put(tab.id(), last != null && appendable ? append(file, last, tab) : rewrite(file, tab));
        } catch (IOException e) {
            throw StoreException.ofWriting("cannotKeepTabs", folder, e);
        }
    }

    private static Written append(Path file, Written last, SavedTab tab) throws IOException {
        byte[] entry = TabJournal.continuation(last.tab(), tab);
        Files.write(file, entry, StandardOpenOption.APPEND, StandardOpenOption.DSYNC);
        return new Written(tab, last.length() + entry.length, last.freshLength());
    }

    private Written rewrite(Path file, SavedTab tab) throws IOException {
        byte[] journal = TabJournal.start(tab);
        Files.createDirectories(folder);
        AtomicFile.write(file, journal);
        return new Written(tab, journal.length, journal.length);
    }

    /**
     * Returns a tab as last saved. A damaged file is set aside, with a notice, and gives nothing.
     *
     * @throws StoreException if the file is unreadable or from a newer version
     */
    public synchronized Optional<SavedTab> load(String id) throws StoreException {
        Path file = file(id);
        // Files.exists is also false in a folder that cannot be read just now, which must not pass for a lost tab.
        if (Files.notExists(file) || Files.isRegularFile(folder)) {
            return Optional.empty();
        }
        byte[] journal;
        try {
            journal = Files.readAllBytes(file);
        } catch (IOException e) {
            throw StoreException.of("cannotRestoreTab", Reason.OTHER, file, e);
        }
        if (TabJournal.isNewer(journal)) {
            throw StoreException.of("cannotRestoreTab", Reason.NEWER_VERSION, file, "");
        }
        try {
            return Optional.of(TabJournal.read(id, journal));
        } catch (Decoder.UnknownShape later) {
            throw StoreException.of("cannotRestoreTab", Reason.NEWER_VERSION, file, "");
        } catch (IllegalArgumentException damaged) {
            setAside(file);
            return Optional.empty();
        }
    }

    private void setAside(Path file) throws StoreException {
        try {
            notices.add(TEXTS.get("tabSetAside", SafeFiles.setAside(file)));
        } catch (IOException e) {
            throw StoreException.of("cannotRestoreTab", Reason.DAMAGED, file, e);
        }
    }

    /** Returns the saved tabs, the one saved longest ago first. */
    public synchronized List<String> ids() {
        File[] files = folder.toFile().listFiles((parent, name) -> name.matches(ID + "\\" + EXTENSION));
        return Stream.of(files == null ? new File[0] : files)
                .sorted(Comparator.comparingLong(File::lastModified).thenComparing(File::getName))
                .map(file -> file.getName().replace(EXTENSION, ""))
                .toList();
    }

    /** Forgets a tab. A file that cannot be loaded is treated as {@link #load} treats it. */
    public synchronized void delete(String id) throws StoreException {
        if (written.remove(id) == null && load(id).isEmpty()) {
            return;
        }
        try {
            Files.deleteIfExists(file(id));
        } catch (IOException e) {
            throw StoreException.ofWriting("cannotKeepTabs", folder, e);
        }
    }

    /** Gives a saved tab another id. */
    public synchronized void move(String id, String newId) throws StoreException {
        written.remove(id);
        try {
            Files.move(file(id), file(newId));
        } catch (IOException e) {
            throw StoreException.ofWriting("cannotKeepTabs", folder, e);
        }
    }

    /** Returns the bytes of a tab's file, or 0 if there is none. */
    public long size(String id) {
        return file(id).toFile().length();
    }

    /** Deletes what a kill in the middle of a save has left. */
    public void removeLeftovers() {
        AtomicFile.removeLeftovers(folder);
    }

    /** Returns what the player should be told about files set aside since the last call. */
    public synchronized List<String> takeNotices() {
        List<String> taken = List.copyOf(notices);
        notices.clear();
        return taken;
    }

    private Path file(String id) {
        if (!id.matches(ID)) {
            throw new IllegalArgumentException("Not a tab's id: " + id);
        }
        return folder.resolve(id + EXTENSION);
    }
}
