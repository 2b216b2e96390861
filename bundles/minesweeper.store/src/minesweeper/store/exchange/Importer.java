package minesweeper.store.exchange;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import minesweeper.engine.text.Texts;
import minesweeper.formats.FileFormat;
import minesweeper.formats.FormatException;
import minesweeper.formats.GameFile;
import minesweeper.formats.NameCharsets;
import minesweeper.formats.files.GameFiles;
import minesweeper.formats.files.ReplayFolder;
import minesweeper.formats.replays.evf.EvfSet;
import minesweeper.store.StoreException;
import minesweeper.store.TaskProgress;
import minesweeper.store.database.GameStore;
import minesweeper.store.games.GameRows.Entry;
import minesweeper.store.games.Merge;
import minesweeper.store.games.OriginalFile;
import minesweeper.store.names.OwnNames;
import minesweeper.store.sql.Sql;

/** Adds replay files to the history, each game once. */
public final class Importer {
    private static final Texts TEXTS = Texts.of(Importer.class);

    /** A file that was left out, or read with a warning. The reason does not repeat its name. */
    public record Skipped(Path file, String reason) {}

    /**
     * What an import did. A cancelled one keeps the games that it had read.
     *
     * @param passedOver how many files in folders were no replays, and did not claim to be
     */
    public record Result(
            int added,
            int alreadyThere,
            int passedOver,
            List<Skipped> skipped,
            List<Skipped> warnings,
            boolean cancelled) {}

    private record Found(Entry entry, Optional<FileStamp> source) {}

    /** Bounds the memory that a batch of long games takes, and the time that writing it holds the lock. */
    private static final int BATCH_BYTES = 1 << 20;

    private final GameStore store;
    private final NameCharsets charsets;
    private final TaskProgress progress;
    private final List<Skipped> skipped = new ArrayList<>();
    private final List<Skipped> warnings = new ArrayList<>();
    private final List<Found> batch = new ArrayList<>();

    /** The files whose games are all in the batch, or stored. */
    private final List<FileStamp> filesRead = new ArrayList<>();

    private final OwnNames ownNames;
    private final boolean endedOnly;

    private Optional<FileStamp> stamp = Optional.empty();
    private int batchBytes;
    private int added;
    private int alreadyThere;
    private int passedOver;

    private Importer(GameStore store, NameCharsets charsets, boolean endedOnly, TaskProgress progress)
            throws StoreException {
        ownNames = OwnNames.of(store);
        this.endedOnly = endedOnly;
        this.store = store;
        this.charsets = charsets;
        this.progress = progress;
    }

    /**
     * Imports files, and the replays in folders and below them.
     *
     * @param charsets those of names in formats that declare none
     */
    public static Result run(GameStore store, List<Path> paths, NameCharsets charsets, TaskProgress progress)
            throws StoreException {
        return new Importer(store, charsets, false, progress).run(paths);
    }

    /** Skips a game that stops before its end, which is how a text file looks while it is being written. */
    static Result ofEndedGames(GameStore store, List<Path> files, NameCharsets charsets, TaskProgress progress)
            throws StoreException {
        return new Importer(store, charsets, true, progress).run(files);
    }

    private Result run(List<Path> paths) throws StoreException {

        List<Path> files = new ArrayList<>();
        for (Path path : paths) {
            files.addAll(Files.isDirectory(path) ? filesBelow(path) : List.of(path));
        }
        Set<Path> named = Set.copyOf(paths);
        int done = 0;
        for (; done < files.size() && !progress.isCancelled(); done++) {
            progress.report(done, files.size());
            Path file = files.get(done);
            // Taken first, so that a file which grows while it is read is not noted as it ends up.
            stamp = FileStamp.of(file);
            int faults = skipped.size();
            read(file, named.contains(file) || GameFiles.isReplay(file));
            if (skipped.size() == faults && !progress.isCancelled()) {
                stamp.ifPresent(filesRead::add);
            }
        }
        writeBatch();
        progress.report(done, files.size());
        return new Result(
                added, alreadyThere, passedOver, List.copyOf(skipped), List.copyOf(warnings), progress.isCancelled());
    }

    private List<Path> filesBelow(Path folder) {
        ReplayFolder found = ReplayFolder.list(folder, progress::isCancelled);
        passedOver += found.others();
        found.unreadable().forEach(file -> skip(file, "unreadableFolder"));
        return found.files();
    }

    /** Reads a file into the batch. One that nobody took for a replay is only counted if it is none. */
    private void read(Path file, boolean expected) throws StoreException {
        try {
            byte[] bytes = GameFiles.readBytes(file);
            if (FileFormat.of(file).equals(Optional.of(FileFormat.EVFS))) {
                readSet(file, new EvfSet(bytes));
                return;
            }
            GameFiles.Contents contents = GameFiles.readAll(bytes, file, charsets);
            if (contents.entries().get(0) instanceof GameFile.Played played) {
                add(file, played, OriginalFile.of(contents.format(), bytes));
            } else if (expected) {
                skip(file, "notAReplay");
            } else {
                passedOver++;
            }
        } catch (FormatException e) {
            if (expected) {
                skipped.add(new Skipped(file, e.reason()));
            } else {
                passedOver++;
            }
        }
    }

    /** Each game keeps its own EVF file, and a bad one costs no other. */
    private void readSet(Path file, EvfSet set) throws StoreException {
        while (set.hasNext()) {
            try {
                EvfSet.Member member = set.next();
                add(file, member.read(), OriginalFile.of(FileFormat.EVF, member.bytes()));
            } catch (FormatException e) {
                skipped.add(new Skipped(file, e.reason()));
            }
            if (progress.isCancelled()) {
                return;
            }
        }
    }

    private void add(Path file, GameFile.Played played, OriginalFile original) throws StoreException {
        Entry entry = Entry.of(played.replay(), true).with(Optional.of(original));
        if (endedOnly && !entry.game().stats().status().isOver()) {
            skip(file, "notEnded");
            return;
        }
        batch.add(new Found(entry, stamp));
        played.warnings().forEach(warning -> warnings.add(new Skipped(file, warning)));
        batchBytes += original.packed().length
                + entry.recording().map(packed -> packed.bytes().length).orElse(0);
        if (batch.size() >= GameStore.BATCH || batchBytes >= BATCH_BYTES) {
            writeBatch();
        }
    }

    private void skip(Path file, String key) {
        skipped.add(new Skipped(file, TEXTS.get(key)));
    }

    private void writeBatch() throws StoreException {
        if (batch.isEmpty() && filesRead.isEmpty()) {
            return;
        }
        int fresh = store.database.write(sql -> {
            int count = 0;
            Map<Long, String> namesOfNewGames = new HashMap<>();
            for (Found found : batch) {
                Merge merge = merge(sql, found);
                if (merge.outcome() != Merge.Outcome.KNOWN) {
                    count++;
                }
                if (merge.outcome() == Merge.Outcome.ADDED) {
                    namesOfNewGames.put(merge.id(), found.entry().game().player());
                }
            }
            ownNames.claimAmong(sql, namesOfNewGames);
            FileStamp.note(sql, filesRead);
            return count;
        });
        added += fresh;
        alreadyThere += batch.size() - fresh;
        batch.clear();
        filesRead.clear();
        batchBytes = 0;
    }

    private static Merge merge(Sql sql, Found found) throws SQLException {
        if (found.source().isEmpty()) {
            return Merge.of(sql, found.entry());
        }
        found.source().get().dropGameCutShort(sql, found.entry().original().orElseThrow());
        Merge merge = Merge.of(sql, found.entry());
        found.source().get().noteGame(sql, merge.id());
        return merge;
    }
}
