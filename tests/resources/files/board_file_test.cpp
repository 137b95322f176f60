#include "core/base/limits.h"
#include "resources/files/board_file.h"
#include "resources/files/replay_file.h"
#include "resources/files/shipped_boards.h"
#include "tests/support/disk_faults.h"
#include "tests/support/samples.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

using namespace serpentine;

namespace {

template <typename T>
QString errorOf(const Result<T, QString>& result) {
    return result ? QString() : result.error();
}

QString fingerprintOf(const QString& text) {
    return boardFingerprint(*boardFromText(text));
}

} // namespace

class BoardFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void savedBoardsOpenUnchanged() {
        for (const QString& text : {samples::gems, samples::arena}) {
            const AnyBoard board = *boardFromText(text);
            const QString path = folder_.filePath("ação." + boardSuffix(board));
            QVERIFY(saveBoard(board, path));
            const auto opened = openBoard(path);
            QCOMPARE(errorOf(opened), "");
            QVERIFY(opened->board == board);
            QVERIFY(!opened->imported);
        }
    }

    void savedReplaysOpenUnchanged() {
        const Recording recording = *recordingFromText(samples::replay);
        const QString path = folder_.filePath("game.Replay");
        QVERIFY(saveReplay(recording, path));
        QVERIFY(isReplayFile(path));
        QVERIFY(*openReplay(path) == recording);
    }

    void importsWithoutATitleTakeTheFilesName() {
        const auto puzzle = openBoard(folder_.add("Planet 1.2.BPZ", samples::bpz()));
        QCOMPARE(errorOf(puzzle), "");
        QVERIFY(puzzle->imported);
        QCOMPARE(boardTitle(puzzle->board), "Planet 1.2");
        QCOMPARE(boardTitle(openBoard(folder_.add("b.gnl", samples::gnl().toUtf8()))->board), "b");
        QCOMPARE(boardTitle(openBoard(folder_.add("c.nsnake", samples::nsnake.toUtf8()))->board),
                 "Pátio");
    }

    void anImportTellsWhatItChanged() {
        const QByteArray level = samples::nsnake.toUtf8().replace("#    #", "#");
        const auto opened = openBoard(folder_.add("short.nsnake", level));
        QCOMPARE(errorOf(opened), "");
        QCOMPARE(opened->notes, QStringList{"1 row(s) had to be padded or cut to a width of 6."});
    }

    void refusalsNameTheCause_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("cause");
        const QByteArray gems = samples::gems.toUtf8();
        QTest::newRow("missing") << folder_.filePath("none.gems") << "no such file";
        QTest::newRow("folder") << folder_.path() << "a folder";
        QTest::newRow("empty") << folder_.add("empty.gems", {}) << "nothing in it";
        QTest::newRow("foreign") << folder_.add("note.gems", "Dear Ana") << "not a board";
        QTest::newRow("replay") << folder_.add("r.gems", samples::replay.toUtf8()) << "a replay";
        QTest::newRow("symbol") << folder_.add("bad.gems", QByteArray(gems).replace("r*", "q"))
                                << "Line 11: The symbol “q” at b4";
        QTest::newRow("cut") << folder_.add("cut.bpz", samples::bpz().left(30)) << "at byte 30";
        QTest::newRow("large") << folder_.add("large.gems",
                                              gems.leftJustified(limits::boardFileBytes + 1))
                               << "limit of 2 MiB";
#ifdef Q_OS_UNIX
        QTest::newRow("endless") << "/dev/zero" << "limit of 2 MiB";
        QCOMPARE(mkfifo(qPrintable(folder_.filePath("pipe.bpz")), 0600), 0);
        QTest::newRow("pipe") << folder_.filePath("pipe.bpz") << "a pipe";
#endif
    }

    void refusalsNameTheCause() {
        QFETCH(QString, path);
        QFETCH(QString, cause);
        const QString error = errorOf(openBoard(path));
        QVERIFY2(error.contains(cause), qPrintable(error));
    }

    void limitsHoldToTheByte() {
        const QString full =
            QString(samples::arena).replace(u'í', u'i').leftJustified(limits::boardFileBytes);
        QCOMPARE(errorOf(openBoard(folder_.add("full.arena", full.toUtf8()))), "");
        QCOMPARE(errorOf(boardFromText(full)), "");
        QVERIFY(errorOf(boardFromText(full + u' ')).contains("limit of 2 MiB"));
    }

    void nothingIsSavedThatCouldNotBeOpened() {
        const ScratchFolder folder;
        QVERIFY(!saveBoard(gems::Design{}, folder.filePath("a.bpz")));
        QVERIFY(!saveBoard(gems::Design{}, folder.filePath("a.arena")));
        QVERIFY(!saveBoard(gems::Design{}, folder.filePath("absent/a.gems")));
        QVERIFY(!saveReplay({.ticks = limits::replayTicks + 1}, folder.filePath("a.replay")));
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void aFailedSaveKeepsWhatWasThere() {
#ifdef Q_OS_UNIX
        const ScratchFolder folder;
        const QString pipe = folder.filePath("pipe");
        QCOMPARE(mkfifo(qPrintable(pipe), 0600), 0);
        QVERIFY(!saveBoard(gems::Design{}, pipe));
        QVERIFY(!QFileInfo(pipe).isFile());

        const QString path = folder.add("kept.gems", "before");
        QVERIFY(!saveOnAFullDisk(path));
        QCOMPARE(contentsOf(path), "before");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"kept.gems"});
#else
        QSKIP("Needs POSIX pipes and file size limits");
#endif
    }

    void fingerprintsAreStable() {
        QCOMPARE(fingerprintOf(samples::gems), "1de577f03a8e2718");
        QCOMPARE(fingerprintOf(samples::arena), "ff22bfa12a886de5");
    }

    void fingerprintsFollowPlayAlone() {
        const auto edited = [](QString text, const QString& from, const QString& to) {
            return fingerprintOf(text.replace(from, to));
        };
        QCOMPARE(edited(samples::gems, "author: Zoë", "note: Hi"), fingerprintOf(samples::gems));
        QCOMPARE(edited(samples::arena, "Jardín", "Yard"), fingerprintOf(samples::arena));
        auto redrawn = std::get<snake::Arena>(*boardFromText(samples::arena));
        std::swap(redrawn.portals[1].entry, *redrawn.portals[1].exit);
        std::swap(redrawn.portals[0], redrawn.portals[1]);
        QCOMPARE(boardFingerprint(redrawn), fingerprintOf(samples::arena));

        QStringList all{fingerprintOf(samples::gems),
                        edited(samples::gems, "r*", "r+"),
                        edited(samples::gems, "r*", "g*"),
                        edited(samples::gems, "bombs", "full"),
                        edited(samples::gems, "refill: no", "refill: yes"),
                        edited(samples::gems, "clear", "score 5"),
                        edited(samples::gems, "clear", "score 6"),
                        edited(samples::gems, "clear", "collect 5 red"),
                        edited(samples::gems, "clear", "collect 5 blue"),
                        fingerprintOf(samples::arena),
                        edited(samples::arena, "solid", "wrap"),
                        edited(samples::arena, "a2 f4", "f4 a2"),
                        edited(samples::arena, "..>", "..^"),
                        edited(samples::arena, ".*", "*."),
                        edited(samples::arena, "-.", "..")};
        for (const char* setting : {"colours: 4", "seed: 0", "moves: 9", "seconds: 9"})
            all += edited(samples::gems, "author: Zoë", setting);
        for (const char* setting : {"speed: fast", "length: 2", "fruit: 2", "goal: 2",
                                    "bonuses: golden", "bonuses: shrink", "bonuses: slow-down"})
            all += edited(samples::arena, "title: Jardín", setting);
        QCOMPARE(all.removeDuplicates(), 0);
    }

    void shippedBoardsComeInOrderAndOpen() {
        for (const char* folder : {"journey", "puzzles", "challenges", "campaign", "versus",
                                   "versus-medium", "versus-small"}) {
            const QStringList paths = shippedBoards(folder);
            QVERIFY(!paths.isEmpty() && std::ranges::is_sorted(paths));
            for (const QString& path : paths)
                QCOMPARE(errorOf(openBoard(path)), "");
        }
    }

    /// A board that is changed needs a row in `revisions`, or its stored games would lose it.
    void theJourneyKeepsItsFirstFingerprints() {
        QString lines;
        for (const auto& [id, board] : openShippedBoards("journey"))
            lines +=
                id + '\t' +
                QString::fromStdString(firstFingerprint(boardFingerprint(board).toStdString())) +
                '\n';
        QCOMPARE(lines.toUtf8(),
                 contentsOf(SOURCE_DIR "/tests/data/gems/journey-fingerprints.tsv"));
    }

    void aShippedBoardIsKnownInItsEarlierVersionAndInNoOther() {
        const QList<ShippedBoard> journey = openShippedBoards("journey");
        for (const QString name : {"57-overtime.gems", "61-quenching.gems"}) {
            AnyBoard earlier = openBoard(SOURCE_DIR "/tests/data/gems/earlier/" + name)->board;
            const int place = name.first(2).toInt() - 1;
            QVERIFY(boardFingerprint(earlier) != boardFingerprint(journey[place].board));
            QCOMPARE(placeOfBoard(earlier, journey), place);
            QCOMPARE(placeOfBoard(journey[place].board, journey), place);
            ++std::get<gems::Design>(earlier).timeLimit;
            QCOMPARE(placeOfBoard(earlier, journey), -1);
        }
    }

private:
#ifdef Q_OS_UNIX
    /// A save during which no file may grow beyond a few bytes.
    static WriteResult saveOnAFullDisk(const QString& path) {
        const auto full = diskFullAt(16);
        return saveBoard(gems::Design{}, path);
    }
#endif

    ScratchFolder folder_;
};

SERPENTINE_TEST(BoardFileTest)
#include "board_file_test.moc"
