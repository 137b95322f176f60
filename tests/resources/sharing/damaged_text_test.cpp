#include "core/base/random.h"
#include "resources/files/board_file.h"
#include "resources/files/shipped_boards.h"
#include "resources/sharing/message.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace serpentine;

namespace {

std::string storedText(const QString& name) {
    return contentsOf(SOURCE_DIR "/tests/data/" + name).toStdString();
}

std::vector<AnyBoard> allShippedBoards() {
    std::vector<AnyBoard> boards;
    for (const QString& folder : QDir(":/boards").entryList())
        for (const ShippedBoard& shipped : openShippedBoards(folder))
            boards.push_back(shipped.board);
    return boards;
}

/// Refused, or read as the board that was sent: "c" means the same as "c1".
bool isNotMisread(const std::string& text, const AnyBoard& sent) {
    const auto found = boardFromText(QString::fromStdString(text));
    return !found || *found == sent;
}

} // namespace

class DamagedTextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyShippedBoardMissesItsLastRow() {
        int count = 0;
        for (QDirIterator files(":/boards", QDir::Files, QDirIterator::Subdirectories);
             files.hasNext(); ++count) {
            const std::string file = contentsOf(files.next()).toStdString();
            for (const std::string& text : {file, sharedText(*parseBoardOrPack(file))}) {
                const QString cut = QString::fromStdString(text).section(u'\n', 0, -3);
                const auto found = findInMessage("Hello\n" + cut + "\nBye for now");
                QVERIFY2(!found && found.error().code == FaultCode::SizeDiffers, qPrintable(cut));
                QVERIFY(!boardFromText(cut));
            }
        }
        QVERIFY(count > 200);
    }

    void aSizeMayBeTypedInSeveralWays() {
        for (const std::string format : {"gems", "arena"}) {
            const auto sized = [&format](const std::string& size) {
                return parseBoardOrPack("serpentine: " + format + " 3\nSize: " + size +
                                        "\nboard:\n.....\n.....\n.....\n.....\n");
            };
            for (const char* size : {"5x4", "5 x 4", "5×4", "5X4", "5 × 4"})
                QVERIFY2(sized(size), size);
            for (const char* size : {"", "5", "5x", "x4", "5x4x1", "-5x4", "0x0", "99999999999x4"})
                QVERIFY2(sized(size).error().code == FaultCode::BadValue, size);
            QVERIFY(sized("4x5").error() == Fault(FaultCode::SizeDiffers, 2, {"5", "4", "4", "5"}));
        }
    }

    void aPackThatIsCutAtAnyLineIsRefused() {
        const QString text = QString::fromStdString(storedText("sharing/version-2.pack"));
        for (qsizetype lines = 1; lines < text.count(u'\n'); ++lines)
            QVERIFY(!boardOrPackFromText(text.section(u'\n', 0, lines - 1)));
        QCOMPARE(boardOrPackFromText(text.section("serpentine: arena", 0, 0)).error(),
                 "Line 7: The number of boards in the pack is 1, but its “count” says 2. A part "
                 "of it may not have been copied.");
    }

    /// If this fails, text that has been sent is refused.
    void storedChecksumsStillHold() {
        for (const char* name : {"sharing/checksum-gems.txt", "sharing/checksum-arena.txt"}) {
            const auto content = parseBoardOrPack(storedText(name));
            QVERIFY2(content, name);
            QCOMPARE(chatTextOf(std::get<AnyBoard>(*content)), storedText(name));
            QVERIFY(sharedText(*content).find("checksum") == std::string::npos);
        }
    }

    void aChangedBoardIsNamedAndOpensWithoutItsChecksum() {
        const QString sent = QString::fromStdString(storedText("sharing/checksum-gems.txt"));
        for (const auto& [from, to] : {std::pair("r*", "r"),
                                       {"moves: 20", "moves: 2"},
                                       {"stars: 12", "stars: 11"},
                                       {"gems 3", "gems 2"}}) {
            QString changed = QString(sent).replace(from, to);
            QVERIFY(findInMessage("Hello\n" + changed).error() ==
                    Fault(FaultCode::TextAltered, 14));
            QVERIFY(boardFromText(changed).error().contains("remove the “checksum” line"));
            QVERIFY(boardFromText(changed.remove(QRegularExpression("checksum.*"))));
        }
        QVERIFY(boardFromText(sent.toUpper()));
    }

    void noChangedEatenOrDoubledSignGivesAnotherBoard() {
        constexpr std::string_view signs = "rybgpwo*+@x123?.#ce$mut&-=^>v<ds";
        Random random(1);
        const std::vector<AnyBoard> shipped = allShippedBoards();
        std::vector<AnyBoard> boards;
        for (const char* name : {"gems/version-1.gems", "gems/version-2.gems",
                                 "snake/version-1.arena", "snake/version-2.arena"})
            boards.push_back(std::get<AnyBoard>(*parseBoardOrPack(storedText(name))));
        for (int count = 0; count < 4; ++count)
            boards.push_back(random.pick(shipped));
        for (const AnyBoard& board : boards) {
            const std::string text = chatTextOf(board);
            for (std::size_t at = text.find("\nboard:\n") + 8; at < text.size(); ++at) {
                for (const std::string& put :
                     {std::string{random.pick(signs)}, std::string(), std::string(2, text[at])}) {
                    const std::string damaged = std::string(text).replace(at, 1, put);
                    QVERIFY2(isNotMisread(damaged, board), damaged.c_str());
                }
            }
        }
    }

    void markdownNeverMakesAnotherBoard() {
        const QList<std::pair<QRegularExpression, QString>> habits{
            {QRegularExpression(R"(([*_~])(.*?)\1)"), "\\2"},
            {QRegularExpression(R"((?s)([*_~])(.*?)\1)"), "\\2"},
            {QRegularExpression("[*_~]"), ""},
            {QRegularExpression("(?m)^#{1,6} *"), ""},
            {QRegularExpression("(?m)^# *| *#$"), ""},
            {QRegularExpression("(?m)^> *"), ""}};
        int caughtByChecksum = 0;
        for (const AnyBoard& board : allShippedBoards()) {
            const QString text = QString::fromStdString(chatTextOf(board));
            for (const auto& [marks, rest] : habits) {
                const QString eaten = QString(text).replace(marks, rest);
                if (eaten == text)
                    continue;
                const auto found = findInMessage(eaten);
                QVERIFY2(!found, qPrintable(eaten));
                caughtByChecksum += found.error().code == FaultCode::TextAltered ? 1 : 0;
            }
        }
        QVERIFY(caughtByChecksum > 20);
    }

    void theWordsOfABoardMayChangeOnTheirWay() {
        const AnyBoard board = gems::Design{.title = "_My_ ~best~ *board*"};
        const QString text = QString::fromStdString(chatTextOf(board));
        QCOMPARE(boardTitle(*boardFromText(QString(text).remove(QRegularExpression("[*_~]")))),
                 "My best board");
    }
};

SERPENTINE_TEST(DamagedTextTest)
#include "damaged_text_test.moc"
