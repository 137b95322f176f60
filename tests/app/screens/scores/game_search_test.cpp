#include "app/screens/scores/search/game_search.h"
#include "tests/support/suite.h"

using namespace serpentine;

class GameSearchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void finds_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("player");
        QTest::addColumn<QString>("variants"); // A star for a whole mode, and "any" for no limit.
        const auto row = [](const char* typed, const char* player, const char* variants) {
            QTest::addRow("'%s'", typed) << typed << player << variants;
        };
        row("  ", "", "any");
        row("SNAKE", "", "*");
        row("slow clas", "", "24x16 slow");
        row("FAST, classic!", "", "24x16 fast");
        row("coracao", "", "a");
        row("cake 1", "", "b");
        row("cake", "", "b,c");
        row("100% _", "", "");
        row("ana", "Ana", "any");
        row("fast Ana Maria", "Ana Maria", "24x16 fast");
        row("Zoé", "Zoé", "any");
        row("zoe", "Zoe", "any");
        row("mari", "Ana Maria", "any");
        row("nobody", "", "");
    }

    void finds() {
        QFETCH(QString, typed);
        const GameSearch search({{{"snake", "classic", "24x16 slow"}},
                                 {{"snake", "classic", "24x16 fast"}},
                                 {{"gems", "board", "a"}, "Coração"},
                                 {{"gems", "board", "b"}, "Cake 1"},
                                 {{"gems", "board", "c"}, "Cake 12"}},
                                {"", "Ana", "Ana Maria", "Zoe", "Zoé"});
        const GameFilter filter = search.filterFor(typed);
        QStringList variants;
        for (const ScoreTable& table :
             filter.tables.value_or(QList<ScoreTable>{{.variant = "any"}}))
            variants << table.variant;
        QTEST(filter.player.value_or(""), "player");
        QTEST(variants.join(u','), "variants");
    }
};

SERPENTINE_TEST(GameSearchTest)
#include "game_search_test.moc"
