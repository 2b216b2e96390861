package minesweeper.store.sql;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.net.URI;
import org.junit.jupiter.api.Test;

class SqlTest {
    @Test
    void theServerOfANetworkShareIsPartOfThePath() {
        assertEquals("file:////nas/my%20games/%E9%9B%B7.db", Sql.address(URI.create("file://nas/my%20games/雷.db")));
    }

    @Test
    void aLocalFileKeepsItsAddress() {
        assertEquals("file:///C:/games.db", Sql.address(URI.create("file:///C:/games.db")));
    }
}
