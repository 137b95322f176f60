#include "core/base/limits.h"
#include "core/snake/rules/stock_arenas.h"
#include "resources/files/board_file.h"
#include "resources/files/shipped_boards.h"
#include "resources/sharing/board_code.h"
#include "tests/core/session/parse_and_play.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

using namespace serpentine;

namespace {

QString storedSample(const QString& name) {
    return QString::fromUtf8(contentsOf(SOURCE_DIR "/tests/data/sharing/" + name));
}

QString whyRefused(const QString& message) {
    const auto found = boardOrPackFromText(message);
    return found ? QStringLiteral("accepted") : found.error();
}

QString yard() {
    return storedSample("chat-fence.txt").remove("```\n");
}

QString beforeEachLine(const QString& prefix, const QString& text) {
    return prefix + text.trimmed().replace(u'\n', u'\n' + prefix) + u'\n';
}

/// At spaces where it can, as a mail program does.
QString wrappedAt(int column, const QString& text) {
    QStringList lines;
    for (QString line : text.split(u'\n')) {
        while (line.size() > column) {
            const qsizetype space = line.lastIndexOf(u' ', column);
            lines << line.left(space > 0 ? space : column);
            line = line.sliced(space > 0 ? space + 1 : column);
        }
        lines << line;
    }
    return lines.join(u'\n');
}

QMap<QString, QString> asChatsDeliver(const QString& text) {
    QMap<QString, QString> messages{
        {"fence", "```\n" + text + "```"},
        {"tight fence", "```" + text.trimmed() + "```"},
        {"named fence", "Look:\n```text\n" + text + "```\nNice, no?"},
        {"greeting", "Hi Ana,\n\nhere is the board:\n\n" + text},
        {"speaker", "[10:02] Ana: try " + text},
        {"speaker on each line", beforeEachLine("[10:02] <ana> ", text)
                                     .replace(QRegularExpression("^(.*\\n.*10:0)2"), "\\13")},
        {"quoted", "Ana wrote:\n" + beforeEachLine("> ", text) + "\nSolved it!"},
        {"quoted twice", beforeEachLine("> > ", text)},
        {"quoted tightly", beforeEachLine(">>", text)},
        {"quoted in HTML", beforeEachLine("&gt; ", text.toHtmlEscaped()
                                                       .replace("&quot;", "\"")
                                                       .replace(QRegularExpression("title:.*"),
                                                                text.section(u'\n', 1, 1)))},
        {"quotation marks", "She sent “" + text.trimmed() + "”."},
        {"edited", "Hello\n" + text.trimmed() + " (edited)"},
        {"words on its last line", "Hello\n" + text.trimmed() + " have fun :)"},
        {"each line as code", '`' + text.trimmed().replace("\n", "`\n`").remove("``\n") + '`'},
        {"quoted again below", text + "Here it is:\n" + beforeEachLine("> ", text)},
        {"block quote", ">>> " + text},
        {"wrapped", "Hello\n" + wrappedAt(72, text)},
        {"wrapped and quoted", beforeEachLine("> ", wrappedAt(64, text))},
        {"double spaced",
         "Hello\r\n\r\n" + QString(text).replace("\n", "\r\n\r\n") + "Bye for now"},
        {"unseen marks",
         beforeEachLine(QStringLiteral("\u200e"), QString(text).replace(u' ', u'\u202f'))},
        {"line separators", "Hello\n" + QString(text).replace(u'\n', u'\u2028')}};
    for (const char* farewell :
         {"Have fun!", "you try me", "Bob", "bye", "so does", "-- \nAna", "<3", ":)", "12:45",
          "PS: it is hard", "Note: it is hard", "________________________________\nFrom: Ana",
          "Sent from my phone"})
        messages[farewell] = "Hello\n" + text + farewell;
    return messages;
}

} // namespace

class SharingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBoardIsFoundInAnyMessageAsTextOrAsCode() {
        snake::Arena wide = snake::openArena({92, 6}, snake::Edges::Solid);
        wide.title = "Wide";
        wide.starts = {{{0, 0}, Direction::Right}};
        wide.note = "A note that is so long that a mail program will have to break it: once, or "
                    "twice if its columns are narrow and it is quoted too.";
        const QList<BoardOrPack> contents{*boardOrPackFromText(yard()),
                                          wide,
                                          openShippedBoards("journey").last().board,
                                          openShippedBoards("challenges").last().board,
                                          openShippedBoards("campaign").last().board,
                                          *boardOrPackFromText(storedSample("version-1.pack"))};
        for (const BoardOrPack& content : contents) {
            const QString code = shareCode(content)->text;
            const auto* board = std::get_if<AnyBoard>(&content);
            const std::string text = board ? chatTextOf(*board) : sharedText(content);
            for (const QString& form :
                 {QString::fromStdString(text), code + u'\n', wrappedAt(30, code) + u'\n'}) {
                for (const auto messages = asChatsDeliver(form);
                     const auto& [name, message] : messages.asKeyValueRange()) {
                    if (name == u"quoted in HTML" && std::holds_alternative<Pack>(content))
                        continue; // Titles are never unescaped: they may mean what they say.
                    const auto found = boardOrPackFromText(message);
                    QVERIFY2(found && *found == content,
                             qPrintable(name + ": " + whyRefused(message) + u'\n' + message));
                }
            }
        }
        for (const char* name : {"chat-greeting.txt", "chat-quoted.txt"})
            QVERIFY(*boardFromText(storedSample(name)) == *boardFromText(yard()));
    }

    void typographyInAPictureIsUndone() {
        const QString arena = "serpentine: arena 1\nboard:\n>....*\n#--..#\n......\n######\n";
        QVERIFY(*boardFromText(
                    QString(arena).replace("...", "…").replace("--", "—").replace("*", "\\*")) ==
                *boardFromText(arena));
    }

    void aMistakeInAPictureIsReportedNotDropped() {
        for (const QString& greeting : {QString(), QString("Hello\n")}) {
            const auto line = [&greeting](int number) {
                return QString("Line %1:").arg(number + greeting.count(u'\n'));
            };
            for (const char* lastRow :
                 {"r g q r b", "r g r", "r", "q q q q q", "r g r r b b", "rg.qb"})
                QVERIFY2(whyRefused(greeting + yard().replace("r g r r b", lastRow))
                             .startsWith(line(11)),
                         lastRow);
            QVERIFY(whyRefused(greeting + yard().replace("g y b y y", "what was this?"))
                        .startsWith(line(10)));
            QVERIFY(whyRefused(greeting + yard() + "moves: 5").startsWith(line(12)));
            QVERIFY(whyRefused(greeting + yard().replace("colours: 5", "colours 5"))
                        .startsWith(line(3)));
        }
    }

    void noWordsOnTheLastLineCostARow() {
        for (const QString& board :
             {yard(), QString("serpentine: gems 1\nboard:\nrgby\nrgby\ngbyr\ngbyr\nrgby"),
              QString("serpentine: arena 1\nboard:\n>...\n....\n....\n....\n####")})
            for (const char* tail : {" :)", " a b", " ok then, see you at 10:30", "!", " I made it",
                                     "\"", " - Ana", " 👍", ", no?"}) {
                const auto found = boardFromText("Hello\n" + board.trimmed() + tail);
                QVERIFY2(!found || *found == *boardFromText(board), qPrintable(board + tail));
            }
    }

    void aBoardWithoutItsLineBreaksIsNotGuessedAt() {
        QVERIFY(whyRefused(yard().simplified()).contains("lost its line breaks"));
    }

    void twoDifferentBoardsAreAmbiguous() {
        QCOMPARE(whyRefused(yard() + "or\n" + yard().replace("Yard", "Lawn")),
                 "Line 13: This is a different board from the one on line 1. Copy one at a time.");
        QCOMPARE(whyRefused(yard() + "or as a code: " + shareCode(*boardFromText(yard()))->text),
                 "accepted");
    }

    void everyPuzzleHasAShortPlainCode() {
        for (const ShippedBoard& puzzle : openShippedBoards("puzzles")) {
            const QString code = shareCode(puzzle.board)->text;
            QVERIFY2(code.contains(QRegularExpression("^[A-Za-z0-9]{1,239}$")), qPrintable(code));
            QVERIFY(*boardFromText(code) == puzzle.board);
        }
    }

    void aWordBeforeACodeIsNotTakenOffItsNextLine() {
        const QString code = shareCode(*boardFromText(yard()))->text;
        QCOMPARE(whyRefused(code.sliced(20, 1) + u' ' + QString(code).insert(20, u'\n')),
                 "accepted");
    }

    void aCutOrAlteredCodeIsNamedAndNeverMisread() {
        const QString code = shareCode(*boardFromText(yard()))->text;
        for (qsizetype place = 0; place < code.size(); ++place) {
            QStringList damaged{QString(code).remove(place, 1),
                                QString(code).replace(place, 1, code[place] == u'x' ? u'y' : u'x')};
            if (place > 4)
                damaged << code.left(place)
                        << code.left(place) + " and that is all I have, so do not ask me for any "
                                              "more of it than this, please";
            if (place > 0 && place < code.size() - 30)
                damaged << code.sliced(place);
            for (const QString& message : damaged)
                QVERIFY2(
                    whyRefused("Hello\n" + message)
                        .contains(QRegularExpression("^Line 2: The code has been (cut|altered)")),
                    qPrintable(message));
        }
        QVERIFY(whyRefused(code.toUpper()).contains("altered"));
        QCOMPARE(whyRefused('S' + code.sliced(1)), "accepted");
        QVERIFY(whyRefused(QString::fromStdString(framedCode('2', "abc")))
                    .contains("newer Serpentine"));
        QVERIFY(
            whyRefused(QString::fromStdString(framedCode('1', "zzzzzzzzzzz"))).contains("altered"));
    }

    void aCodeCannotUnpackPastTheLimits() {
        const std::string board = yard().toStdString();
        QVERIFY(whyRefused(codeOf(board + std::string(limits::boardFileBytes, '\n')))
                    .contains("limit of 2 MiB"));
        QVERIFY(whyRefused(codeOf(board + std::string(limits::packFileBytes, '\n')))
                    .contains("limit of 16 MiB"));
    }

    void theFirstVersionsOfPacksAndCodesStillOpen() {
        const BoardOrPack content = *boardOrPackFromText(storedSample("version-1.pack"));
        const Pack& pack = std::get<Pack>(content);
        QCOMPARE(titleOf(content), "Três & <b>one</b>");
        QVERIFY(pack.author == "Ana" && pack.unlocks && pack.boards.size() == 3);
        QVERIFY(pack.boards.front() == *boardFromText(yard()));
        QVERIFY(std::get<gems::Design>(pack.boards.back()).marks == StarMarks(9, 6));
        QVERIFY(*parsePack(packText(pack)) == pack);
        QVERIFY(*boardOrPackFromText(storedSample("version-1.code")) == content);
        QVERIFY(openBoardOrPack(storedSample("version-1.code").trimmed().left(20))
                    .error()
                    .contains("cut short"));
    }

    void theSecondVersionOfPacksOpens() {
        const std::string text = storedSample("version-2.pack").toStdString();
        const Pack pack = *parsePack(text);
        QVERIFY(pack.note == "Happy birthday!" && pack.closing == "Now for the cake.");
        QCOMPARE(pack.boards.size(), 2);
        QCOMPARE(packText(pack), text);
    }

    void thePackInTheManualOpens() {
        const QString example =
            QString::fromUtf8(contentsOf(SOURCE_DIR "/docs/reference/sharing-formats.md"))
                .section("```pack", 1)
                .section("```", 0, 0);
        QCOMPARE(parsePack(example.toStdString())->boards.size(), 2);
    }

    void aPackNamesTheLineOfAFaultAndKeepsToItsLimit() {
        const QString heading = "serpentine: pack 1\nboards:\n";
        QVERIFY(whyRefused(heading + yard() + yard().replace("g y b", "g q b"))
                    .startsWith("Line 23: The symbol “q”"));
        QVERIFY(parsePack((heading + yard() + "# the next one\n" + yard()).toStdString()));
        // A board whose first line is misspelt must not pass for chat, in the middle or at the end.
        const QString misspelt = heading + yard() + yard().replace("gems 1", "gem 1");
        for (const QString& text :
             {misspelt, misspelt + yard(),
              heading + yard() + yard().replace("serpentine", "serpent") + yard()})
            QVERIFY2(whyRefused("Hello\n" + text).startsWith("Line 15:"),
                     qPrintable(whyRefused("Hello\n" + text)));

        QCOMPARE(whyRefused(heading + yard().repeated(limits::packBoards)), "accepted");
        QVERIFY(
            whyRefused(heading + yard().repeated(limits::packBoards + 1)).contains("limit of 500"));
        const ScratchFolder folder;
        QVERIFY(
            !saveBoard(Pack{.boards = std::vector(limits::packBoards + 1, *boardFromText(yard()))},
                       folder.filePath("a.pack")));
        QVERIFY(!saveBoard(Pack{}, folder.filePath("a.gems")));
        QVERIFY(QDir(folder.path()).isEmpty());
    }
};

SERPENTINE_TEST(SharingTest)
#include "sharing_test.moc"
