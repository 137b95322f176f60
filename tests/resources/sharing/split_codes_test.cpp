#include "core/base/random.h"
#include "resources/files/board_file.h"
#include "resources/sharing/board_code.h"
#include "resources/sharing/message.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

using namespace serpentine;

namespace {

using Texts = std::vector<std::string>;

/// It does not shrink, so its code has about 1.4 characters for each byte.
std::string noise(Random& random, int bytes) {
    std::string text;
    for (; bytes > 0; --bytes)
        text += static_cast<char>(random.below(256));
    return text;
}

QStringList piecesOf(const QString& text, qsizetype length) {
    QStringList pieces;
    for (qsizetype at = 0; at < text.size(); at += length)
        pieces << text.mid(at, length);
    return pieces;
}

/// How each chat puts a part on the clipboard.
constexpr std::array chatLayouts{"NAME, [30.12.2026 TIME]\nPART\n\n",
                                 "[30.12.2026 TIME] NAME: PART\n",
                                 "[TIME, 30/12/2026] NAME: PART\n",
                                 "12/30/26, TIME PM - NAME: PART\n",
                                 "NAME — Today at TIME\nPART\n",
                                 "NAME\n — \nYesterday at TIME AM\nPART (edited)\n",
                                 "NAME  [TIME PM]\nPART\n:+1:\n1\n",
                                 "NAME\n  TIME\nPART\n",
                                 "(INDEX/COUNT) PART\n",
                                 "PART (INDEX/COUNT)\n",
                                 "Part INDEX of COUNT:\n```\nPART\n```\n",
                                 "On Wed, 30 Dec 2026 at TIME, NAME <ana@example.org> wrote:\n> "
                                 "PART\n>\n> Sent from my phone\n\n"};

QString inChat(QString layout, const QStringList& parts, const QString& name = "Ana") {
    layout.replace("NAME", name).replace("COUNT", QString::number(parts.size()));
    QString message;
    for (int index = 1; const QString& part : parts) {
        message += QString(layout)
                       .replace("TIME", QString("12:%1").arg(10 + index / 2))
                       .replace("INDEX", QString::number(index))
                       .replace("PART", part);
        ++index;
    }
    return message;
}

bool gives(const QString& message, const Texts& texts) {
    const auto found = textsOfCodesIn(message);
    return found && *found == texts;
}

} // namespace

class SplitCodesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPackInTwoMessagesOpens() {
        const auto opened = openBoardOrPack(SOURCE_DIR "/tests/data/faults/split-code.txt");
        QVERIFY(opened);
        QCOMPARE(boardsIn(opened->content).size(), 24);
    }

    void aCodeIsReadInAnyNumberOfParts() {
        constexpr std::array names{"Ana",
                                   "João da Silva",
                                   "xXDragon99SlayerXx",
                                   "J",
                                   "+351 912 345 678",
                                   "Мария",
                                   "McKenzie O'Neil 🐍",
                                   "R2D2"};
        constexpr std::array partLengths{153, 160, 2000, 4096};
        Random random(1);
        for (const char* layout : chatLayouts) {
            for (int round = 0; round < 18; ++round) {
                const std::string text = noise(random, random.between(100, 4000));
                QStringList parts = piecesOf(codeOf(text), random.pick(partLengths));
                if (round % 3 == 0)
                    for (QString& part : parts)
                        part = piecesOf(part, 72).join(round % 2 == 0 ? "\n" : "\n> ");
                const QString message =
                    inChat(layout, parts, random.pick(names)) + "Have fun, it is a hard one";
                QVERIFY2(gives(message, {text}), qPrintable(message));
            }
        }
    }

    void aCodeMayBeSplitAnywhereAfterItsMark() {
        const std::string text = "A short text";
        const QString code = codeOf(text);
        for (const char* layout : chatLayouts)
            for (qsizetype at = 5; at < code.size(); ++at) {
                const QString message = inChat(layout, {code.first(at), code.sliced(at)});
                QVERIFY2(gives(message, {text}), qPrintable(message));
            }
    }

    void talkAndRepeatsBetweenThePartsAreSkipped() {
        Random random(2);
        const std::string text = noise(random, 3000);
        const QStringList parts = piecesOf(codeOf(text), 2000);
        for (const QString& between : {QString("Rui: is that all? It says 2 more are coming"),
                                       QString("see https://example.org/watch?v=dQw4w9WgXcQ"),
                                       parts[0], parts[1], parts[0].left(80) + "…"})
            QVERIFY2(gives(inChat(chatLayouts[0], {parts[0], parts[1], between, parts[2]}), {text}),
                     qPrintable(between));
    }

    void aMissingOrMisplacedPartIsNamed() {
        Random random(3);
        const QStringList parts = piecesOf(codeOf(noise(random, 1000)), 500);
        for (const char* layout : chatLayouts) {
            const auto faultOf = [&](std::initializer_list<int> order) {
                QStringList sent;
                for (const int index : order)
                    sent << parts[index];
                return findInMessage(inChat(layout, sent)).error().code;
            };
            for (const FaultCode code :
                 {faultOf({0, 1}), faultOf({0, 2}), faultOf({1, 2}), faultOf({0, 1, 1})})
                QVERIFY2(code == FaultCode::CodeCut, layout);
            for (const FaultCode code :
                 {faultOf({0, 2, 1}), faultOf({1, 0, 2}), faultOf({2, 1, 0})})
                QVERIFY2(code == FaultCode::CodeMixedUp, layout);
        }
    }

    void allCodesAreGivenInOrderAndNoneIsLostSilently() {
        Random random(4);
        const Texts texts{noise(random, 300), noise(random, 300)};
        const QStringList first = piecesOf(codeOf(texts[0]), 160);
        const QStringList second = piecesOf(codeOf(texts[1]), 160);
        QVERIFY(gives(inChat(chatLayouts[0], first + second + first), texts));
        QVERIFY(gives(inChat(chatLayouts[0], first.first(1) + first + second), texts));
        QVERIFY(textsOfCodesIn(inChat(chatLayouts[0], first.first(2) + second)).error() ==
                Fault(FaultCode::CodeCut, 2));
        QVERIFY(gives("Hello", {}));
        QVERIFY(gives("My serp1 is the best", {}));
    }

    void noTitleOrAuthorGetsInTheWay() {
        const QString other = shareCode(AnyBoard(gems::Design{}))->text;
        for (const QString& words :
             {QString("serp1"), QString("serp1 ").repeated(33).trimmed(),
              QString("serp1").repeated(40), QString("serpentine: gems 1"),
              QString("serpentine: pack 1"), QString("” board:"), other, other.chopped(3)}) {
            const AnyBoard board = gems::Design{
                .title = words.toStdString(), .author = words.toStdString(), .moveLimit = 5};
            const QString code = shareCode(board)->text;
            const QString opening =
                QString("“%1” by %1\nCopy all this, and paste it into Serpentine.\n\n").arg(words);
            QVERIFY2(gives(opening + code, {textOf(board)}), qPrintable(words));
            for (const QString& message :
                 {opening + code,
                  "“" + words + "”\n" + QString::fromStdString(chatTextOf(board))}) {
                const auto found = boardFromText(message);
                QVERIFY2(found && *found == board, qPrintable(message));
            }
            QVERIFY2(findInMessage(opening + code.chopped(9)).error() ==
                         Fault(FaultCode::CodeCut, 4),
                     qPrintable(words));
        }
    }

    void aFloodOfStartsOrWordsIsRefused() {
        QCOMPARE(textsOfCodesIn(QString("serp1000zAAAAAAb ").repeated(1000)).error().code,
                 FaultCode::TooMany);
        QVERIFY(!textsOfCodesIn("serp10zzzAAAAAAb " + QString("a B c4 ").repeated(20'000)));
    }
};

SERPENTINE_TEST(SplitCodesTest)
#include "split_codes_test.moc"
