package minesweeper.launcher.instance;

import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Carries a later launch's request to the open window. A socket's path may have only about 100 bytes, so the socket is
 * in a private temporary folder, and a file in the data folder names it.
 */
final class RequestSocket implements Closeable {
    private static final String NAME = "minesweeper.socket";
    private static final int RECEIVED = 1;

    private final Path addressFile;
    private @Nullable ServerSocketChannel server;
    private @Nullable Path bound;
    private boolean closed;

    RequestSocket(Path addressFile) {
        this.addressFile = addressFile;
    }

    /** Whether the window confirmed the request in time. */
    boolean send(List<String> request, Duration patience) {
        return CompletableFuture.supplyAsync(() -> send(request))
                .completeOnTimeout(false, patience.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    private boolean send(List<String> request) {
        try (var channel = SocketChannel.open(UnixDomainSocketAddress.of(Files.readString(addressFile)))) {
            var out = new DataOutputStream(Channels.newOutputStream(channel));
            out.writeInt(request.size());
            for (String entry : request) {
                out.writeUTF(entry);
            }
            InputStream answer = Channels.newInputStream(channel);
            return answer.read() == RECEIVED;
        } catch (IOException | InvalidPathException nobodyListens) {
            return false;
        }
    }

    void listen(Consumer<List<String>> receiver) {
        var thread = new Thread(() -> serve(receiver), "Later launches");
        thread.setDaemon(true);
        thread.start();
    }

    private void serve(Consumer<List<String>> receiver) {
        ServerSocketChannel listener = bind();
        while (listener != null && listener.isOpen()) {
            try (SocketChannel channel = listener.accept()) {
                receiver.accept(read(new DataInputStream(Channels.newInputStream(channel))));
                Channels.newOutputStream(channel).write(RECEIVED);
            } catch (IOException senderLeftOrWeClosed) {
                continue;
            }
        }
    }

    private static List<String> read(DataInputStream in) throws IOException {
        List<String> request = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            request.add(in.readUTF());
        }
        return request;
    }

    /** Null if there can be no socket; a later launch then says that the game does not answer. */
    private synchronized @Nullable ServerSocketChannel bind() {
        if (closed) {
            return null;
        }
        removeLeftover();
        try {
            Path socket = Files.createTempDirectory("minesweeper").resolve(NAME);
            bound = socket;
            ServerSocketChannel listener = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
            server = listener;
            listener.bind(UnixDomainSocketAddress.of(socket));
            Files.writeString(addressFile, socket.toString());
            return listener;
        } catch (IOException | UnsupportedOperationException impossible) {
            return null;
        }
    }

    /** Tidies up after a killed holder, unless the address came with a copy of a folder that is still in use. */
    private void removeLeftover() {
        try {
            Path socket = Path.of(Files.readString(addressFile));
            if (socket.endsWith(NAME) && !isListening(socket)) {
                remove(socket);
            }
        } catch (IOException | InvalidPathException nothingLeft) {
            return;
        }
    }

    private static boolean isListening(Path socket) {
        try (var channel = SocketChannel.open(UnixDomainSocketAddress.of(socket))) {
            return channel.isConnected();
        } catch (IOException refused) {
            return false;
        }
    }

    private static void remove(Path socket) throws IOException {
        Files.deleteIfExists(socket);
        Files.deleteIfExists(socket.getParent());
    }

    @Override
    public synchronized void close() throws IOException {
        closed = true;
        ServerSocketChannel listener = server;
        if (listener != null) {
            listener.close();
        }
        Path socket = bound;
        if (socket != null) {
            remove(socket);
            addressFile.toFile().delete();
        }
    }
}
