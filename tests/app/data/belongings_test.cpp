#include "app/data/deletions.h"
#include "app/data/files/backups.h"
#include "app/data/players/player_changes.h"
#include "tests/app/data/sample_games.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>

using namespace serpentine;
using namespace serpentine::samples;

class BelongingsTest : public QObject {
    Q_OBJECT

    static Changes twoPlayers() {
        return {.won = {{"Ana", {{Player::starsKey("puzzles/first-light"), 3}}}},
                .games = {game(1), game(2), game(3, 0, timed, "Ben")}};
    }

private Q_SLOTS:
    void aRemovedOrMergedPlayerIsBackWithWhatTheyHad() {
        const QTemporaryDir folder;
        Store store = openStore(folder.path());
        must(store.apply(twoPlayers()));
        const QString back = "Ana is back, with 2 game(s) and 3 star(s).";
        must(deletions::removePlayer(store, "Ana"));
        QCOMPARE(must(deletions::undo(store, UndoSeries::Players)).inWords(), back);
        must(players::merge(store, "Ana", "Ben"));
        QCOMPARE(must(deletions::undo(store, UndoSeries::Players)).inWords(), back);
    }

    void onlyWhatWasMissingIsCountedUnderThePresentName() {
        const QTemporaryDir folder;
        Store store = openStore(folder.path());
        must(store.apply(twoPlayers()));
        must(deletions::reset(store));
        must(store.add(game(4)));
        must(players::rename(store, "Ben", "Rui"));
        QCOMPARE(must(deletions::undo(store)).inWords(),
                 "Ana got back 2 game(s). Rui got back 1 game(s).");
    }

    void aCrowdIsCountedAndNothingIsZero() {
        const QTemporaryDir here;
        const QTemporaryDir there;
        const QString backup = here.filePath("backup.sqlite");
        Store store = openStore(here.path());
        QCOMPARE(must(backups::write(store, backup)).inWords(), "The backup holds the settings.");
        for (const char* name : {"Ana", "Ben", "Chloe", "Dev", "Eva"})
            must(store.add(game(1, 0, timed, name)));
        QVERIFY(QDir().mkpath(store.folders().boards()));
        QVERIFY(write(store.folders().boards() + "/mine.gems", "a board"));
        QCOMPARE(must(backups::write(store, backup)).inWords(),
                 "The backup for 5 player(s) holds 5 game(s), 1 file(s) from My Boards, and the "
                 "settings.");
        Store other = openStore(there.path());
        QCOMPARE(must(backups::restore(other, backup)).inWords(),
                 "5 player(s) got back 5 game(s). 1 file(s) came back to My Boards.");
    }
};

SERPENTINE_TEST(BelongingsTest)
#include "belongings_test.moc"
