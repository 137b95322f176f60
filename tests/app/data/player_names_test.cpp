#include "app/data/players/player_key.h"
#include "tests/app/data/home.h"
#include "tests/support/suite.h"

using namespace serpentine;
using namespace serpentine::samples;

namespace {

QString oldStore(const ScratchFolder& folder, const QString& sample) {
    return folder.add("scores.sqlite", contents(SOURCE_DIR "/tests/data/" + sample));
}

/// Calls one of a sample's players by another name, as the release that wrote it would have.
void respell(const QString& path, const QString& from, const QString& to) {
    Database file(path, Database::Access::Write, {});
    const int version = file.value("PRAGMA user_version").toInt();
    const QVariantList keys{secondReleaseKey(to), secondReleaseKey(from)};
    file.run("UPDATE games SET player = ? WHERE player = ?", {to, from});
    if (version == 3) {
        file.run("UPDATE players SET name = ?, name_key = ? WHERE name_key = ?",
                 QVariantList{to} + keys);
        return;
    }
    file.run("UPDATE games SET player_key = ? WHERE player_key = ?", keys);
    if (version == 2)
        file.run("UPDATE sightings SET player_key = ? WHERE player_key = ?", keys);
    if (file.value("SELECT 1 FROM sqlite_master WHERE name = 'parcels'").toBool())
        file.run("UPDATE parcels SET owner = ?, content = iif(kind = 'player', "
                 "CAST(replace(CAST(content AS TEXT), ?, ?) AS BLOB), content) WHERE owner = ?",
                 {to, '"' + from + '"', '"' + to + '"', from});
}

/// Such as "Ana 7", with the number of games that a filter by that name finds.
QStringList gamesByPlayer(const Store& store) {
    QStringList lines;
    for (const Player& player : must(store.playerData()).players)
        lines << player.name + ' ' +
                     QString::number(must(store.games().count({.player = player.name})));
    return lines;
}

/// All the marks and origins of all the players, and how many unfinished games they have.
auto belongingsIn(const Store& store) {
    const PlayerData data = must(store.playerData());
    Player everybody;
    for (const Player& player : data.players)
        everybody.absorb(player);
    everybody.origins.sort();
    return std::tuple(everybody.marks, everybody.origins, data.unfinished.size());
}

} // namespace

class PlayerNamesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void namesThatLookTheSameHaveOneKey() {
        for (const char* twin :
             {"ana", "A n a", "A\u200bna", "\ufeffAna\u2060", "Ana\u3164", "\u2800Ana", "An\u00ada",
              "\u202aAna\u202c", "Ana\u200d", "Ana\ufe0f", "Ana\U000e0041", "A\u00a0na\u3000",
              "\uff21\uff4e\uff41", "\U0001d400na", "\u0410n\u0430", "\u0391\u039d\u0391",
              "Ana\x01"})
            QCOMPARE(playerKey(twin), "ana");
        QCOMPARE(playerKey("Zoe\u0308"), playerKey("Zo\u00eb"));
        QCOMPARE(playerKey("Zoe\u200b\u0308"), playerKey("Zo\u0451"));
        QCOMPARE(playerKey("\u0421\u043e\u0441\u043e"), playerKey("Coco"));
    }

    void namesThatLookDifferentStayApart() {
        const QStringList names{"Zoe",   "Zoë", "Zoé",  "Ana", "Ана",  "Аня",
                                "Ανα 2", "👍",  "👍🏽", "🏴",  wales_, "小明"};
        QSet<QString> keys;
        for (const QString& name : names)
            keys << playerKey(name);
        QCOMPARE(keys.size(), names.size());
    }

    void tidyingKeepsWhatShapesAName() {
        for (const QString& name :
             QStringList{"👨\u200d👩\u200d👧", "❤\ufe0f", "1\ufe0f\u20e3", wales_,
                         "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627"})
            QCOMPARE(tidyName(name), name);
        QCOMPARE(tidyName("\u200d Ana\u3164\u200cMaria\u2067\u2069\u200b\t"), "Ana Maria");
        for (const char* nothing :
             {"\u200b", "\u3164\u2800", "\u200d\ufe0f", " \U000e0041", "\uffa0"}) {
            QCOMPARE(tidyName(nothing), "");
            QCOMPARE(storedName(nothing), "(?)");
        }
        QCOMPARE(playerKey(" \t"), "");
    }

    void aNameKeepsItsKeyWhenItIsStored() {
        const std::u32string parts = U"aA\u0410e\u0308\u200b\u200d\ufe0f \u3164\u00a8\uff21\x1f"
                                     U"\U0001f3f4\U000e0067";
        Random random(1);
        for (int round = 0; round < 5000; ++round) {
            std::u32string codes;
            for (int length = random.below(6); length > 0; --length)
                codes += parts[random.below(static_cast<int>(parts.size()))];
            const QString name = QString::fromStdU32String(codes);
            QCOMPARE(storedName(storedName(name)), storedName(name));
            QCOMPARE(playerKey(storedName(name)), playerKey(name));
            QCOMPARE(playerKey(name).isEmpty(), storedName(name).isEmpty());
        }
    }

    void noWayInMakesATwinOrAnInvisiblePlayer() {
        Home<> home;
        for (const char* name : {"Ana\u200b", "\u0410na", "Rui"})
            home.add(name);
        must(home.store.add(game(1, 0, timed, "\uff21na")));
        QVERIFY(!players::rename(home.store, "Rui", "An\u00ada"));
        QVERIFY(!players::rename(home.store, "Rui", "\u200b"));
        QCOMPARE(gamesByPlayer(home.store), (QStringList{"Ana 1", "Rui 0"}));
        QCOMPARE(must(home.store.games().count({.player = "A\u200bna"})), 1);
    }

    void playersAreListedWithNumbersByValue() {
        Home<> home;
        const QStringList names{"kid 2", "Kid 10", "Zoe", "\u0410\u043d\u044f"};
        for (const int place : {3, 1, 2, 0})
            must(home.store.add(game(1, 0, timed, names[place])));
        QCOMPARE(must(home.store.statistics().players()), names);
        QCOMPARE(gamesByPlayer(home.store).replaceInStrings(QRegularExpression(" 1$"), ""), names);
    }

    void oldFilesLoseNothing_data() {
        QTest::addColumn<QString>("ruca");
        QTest::addColumn<QStringList>("expected");
        QTest::newRow("a twin") << "Ana\u200b" << QStringList{"Ana 11", "Zoë 0"};
        QTest::newRow("invisible") << "\u200b" << QStringList{"(?) 4", "Ana 7", "Zoë 0"};
        QTest::newRow("untidy") << "Ru\u2060ca" << QStringList{"Ana 7", "Ruca 4", "Zoë 0"};
        QTest::newRow("Cyrillic") << "Вера" << QStringList{"Ana 7", "Zoë 0", "Вера 4"};
    }

    void oldFilesLoseNothing() {
        QFETCH(QString, ruca);
        QFETCH(QStringList, expected);
        for (const QString sample : {"history/version-3.sqlite", "release-2/backup.sqlite"}) {
            const ScratchFolder folder;
            const QString path = oldStore(folder, sample);
            Home<> plain;
            plain.restore(path);
            respell(path, "Ruca", ruca);
            Home<> restored;
            restored.restore(path);
            restored.restore(path);
            QCOMPARE(gamesByPlayer(restored.store), expected);
            QCOMPARE(belongingsIn(restored.store), belongingsIn(plain.store));
            if (sample.startsWith("history")) {
                const Store upgraded = openStore(folder.path());
                QCOMPARE(gamesByPlayer(upgraded), expected);
                QCOMPARE(belongingsIn(upgraded), belongingsIn(plain.store));
                QCOMPARE(must(upgraded.statistics().players()),
                         must(restored.store.statistics().players()));
            }
        }

        const SecondReleaseFolder folder;
        respell(folder.filePath("scores.sqlite"), "Ruca", ruca);
        folder.add("progress.ini", contents(folder.filePath("progress.ini"))
                                       .replace("name=Ruca", "name=" + ruca.toUtf8()));
        const Store upgraded = openStore(folder.path());
        QCOMPARE(gamesByPlayer(upgraded), expected);
        QCOMPARE(belongingsIn(upgraded), belongingsIn(Home<SecondReleaseFolder>().store));
        QVERIFY(must(upgraded.playerData()).current()->isCalled(ruca));
    }

    void theFirstReleasesInvisiblePlayerGetsAName() {
        const ScratchFolder folder;
        const QString path = oldStore(folder, "history/version-1.sqlite");
        respell(path, "Zé'); DROP TABLE games; --", "\u3164");
        Home<> restored;
        restored.restore(path);
        QCOMPARE(gamesByPlayer(restored.store), QStringList{"(?) 1"});
        QCOMPARE(must(openStore(folder.path()).statistics().players()), QStringList{"(?)"});
    }

private:
    const QString wales_ = "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f";
};

SERPENTINE_TEST(PlayerNamesTest)
#include "player_names_test.moc"
