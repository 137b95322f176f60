#include "core/gems/rules/game.h"
#include "editor/commands/kits.h"
#include "editor/document/analyser.h"
#include "editor/document/document.h"
#include "editor/view/canvas.h"
#include "tests/editor/editor_driver.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <QAbstractButton>

#include <numeric>

using namespace serpentine;

namespace {

constexpr int patience = 120'000;
const QString oneMove = ". . . ./. . . ./. . . ./r r . r";

const QString refilling = "serpentine: gems 1\ncolours: 4\nmoves: 3\ngoal: score 400\nboard:\n"
                          "? ? ? ? ?\n? ? ? ? ?\n? ? ? ? ?\n? ? ? ? ?\n";
const QString boxed = "serpentine: arena 1\nedges: solid\nboard:\n>....\n..#..\n.....\n....<\n";

Report analysed(const AnyBoard& board, int threads) {

    Report last;
    kitFor(board).analysis.analyse(
        board,
        {[] { return false; }, [&last](Report report) { last = std::move(report); }, threads});
    return last;
}

} // namespace

class EditorChecksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aProblemIsListedFoundAndFixed() {
        EditorDriver editor;
        editor.editGems(oneMove);
        editor.click("d2");
        QVERIFY(editor.shownText().contains("at d2 will fall"));
        editor.click("h8");
        editor.clickButton("Go to d2");
        QCOMPARE(cellName(editor.canvas().currentCell().value()), "d2");
        editor.clickButton("Drop the pieces");
        QCOMPARE(editor.picture(), ". . . ./. . . ./. . . r/r r . r");
        QCOMPARE(editor.undoAction().text(), "&Undo: Drop the pieces");
        QVERIFY(!editor.shownText().contains("will fall"));
    }

    void aProblemIsMarkedOnTheBoard() {
        EditorDriver editor;
        editor.editArena(">...#./....##/....../......", "edges: solid\n");
        const auto redness = [&editor] {
            const QColor corner = editor.canvas().grab().toImage().pixelColor(editor.pointOf("f1"));
            return corner.red() - corner.blue();
        };
        const int walledIn = redness();
        editor.press("E");
        editor.click("e1");
        editor.click("f2");
        QVERIFY(walledIn > redness());
    }

    void designsAPuzzleThatATestPlayWins() {
        EditorDriver editor;
        std::optional<AnyBoard> played;
        connect(&editor.page(), &EditorPage::testPlayRequested,
                [&played](const AnyBoard& board) { played = board; });
        editor.press("F5");
        QVERIFY(!played);
        QVERIFY(editor.messages.value(0).contains("no pieces"));

        editor.drag("a8", "b8");
        editor.click("d8");
        QTRY_VERIFY_WITH_TIMEOUT(editor.shownText().contains("Easy\nSolvable in 1 move"), patience);
        QVERIFY(!editor.shownText().contains("at random"));
        editor.clickButton("Show the numbers");
        QTRY_VERIFY_WITH_TIMEOUT(editor.shownText().contains("still win: 1 of 1"), patience);
        editor.clickButton("Show Solution");
        QVERIFY(editor.shownText().contains("swap c8 and d8"));
        editor.clickButton("Next move");
        QVERIFY(editor.shownText().contains("The board is clear."));
        editor.click("a1"); // Only leaves the solution.
        QCOMPARE(editor.canvas().step(), -1);

        editor.press("F5");
        gems::Game game = gems::gameOn(std::get<gems::Design>(played.value()), 0);
        game.play(gems::parseMove("c8-d8").value());
        QVERIFY(game.status() == gems::Status::GoalReached);
    }

    void theReportSaysWhetherTheStartsAreFair() {
        const auto detailOn = [](const QString& rows) {
            return analysed(boardOf("serpentine: arena 1\nedges: solid\nboard:\n" + rows), 2)
                .detail;
        };
        QVERIFY(detailOn(">.....\n......\n......\n.....<").contains("The starts are fair"));
        QVERIFY(detailOn("v.....\n..>...\n......\n......").contains("not fair: start 1 has only"));
    }

    void theVerdictAgreesWithBalance_data() {
        QTest::addColumn<QString>("text");
        const QString room = "board:\n>.......\n........\n........\n........\n........\n.......<\n";
        QTest::newRow("gems") << QString(refilling).replace("colours", "seed: 3\ncolours");
        QTest::newRow("a race") << "serpentine: arena 1\ngoal: 4\n" + room;
        QTest::newRow("survival") << "serpentine: arena 2\naim: survive\nsteps: 9\n" + room;
    }

    void theVerdictAgreesWithBalance() {
        QFETCH(QString, text);
        const AnyBoard board = boardOf(text);
        const Advice advice =
            kitFor(board).analysis.advise({Help::Balance}, board, {[] { return false; }});
        QStringList verdicts;
        for (const Suggestion& suggestion : advice.suggestions) {
            verdicts << analysed(suggestion.board, 2).verdict;
            QCOMPARE(verdicts.last(), suggestion.name);
        }
        QCOMPARE(verdicts, QStringList({"Easy", "Medium", "Hard"}));
    }

    void aBoardWithoutALevelGetsAFittingVerdict() {
        QCOMPARE(analysed(boardOf(boxed), 2).verdict, "Free play");
        const auto verdictWith = [](const QString& goal) {
            return analysed(boardOf("serpentine: gems 2\nseed: 1\nmoves: 1\nrules: none\n" + goal +
                                    "board:\nu # ? ? ? ?\nx # ? ? ? ?\nx # ? ? ? ?\nx # ? ? ? ?\n"),
                            2)
                .verdict;
        };
        QCOMPARE(verdictWith(""), "Free play");
        QCOMPARE(verdictWith("goal: collect all relics\n"), "Impossible");
        QCOMPARE(verdictWith("goal: score 1000\n"), "Too hard?");
    }

    void aVerdictGoesTheMomentAStrokeBegins() {
        EditorDriver editor;
        editor.editGems(". . . . ./. . . . ./. . . . ./r r . r .");
        QTRY_VERIFY_WITH_TIMEOUT(editor.shownText().contains("Solvable"), patience);
        editor.clickButton("Show Solution");
        editor.press("2");
        editor.mouse(QEvent::MouseButtonPress, "e4");
        QVERIFY(!editor.shownText().contains("Solvable"));
        editor.mouse(QEvent::MouseButtonRelease, "e4");
        QTRY_VERIFY_WITH_TIMEOUT(editor.shownText().contains("Impossible"), patience);
    }

    void aRunThatWasOvertakenNeverReports() {
        const AnyBoard slow =
            snake::Arena{.tiles = Grid<snake::Tile>({256, 256}), .starts = {{{5, 5}}}};
        Document document(slow, kitFor(slow));
        Analyser analyser(document);
        analyser.setActive(true);
        QVERIFY(QTest::qWaitFor([&analyser] { return analyser.isAnalysing(); }, patience));

        const AnyBoard quick = boardOf(boxed);
        const Report expected = analysed(quick, 1);
        int stale = 0;
        connect(&analyser, &Analyser::reportChanged, this,
                [&] { stale += analyser.report() && *analyser.report() != expected ? 1 : 0; });
        document.apply("Replace", quick);
        QTRY_VERIFY_WITH_TIMEOUT(!analyser.isBusy(), patience);
        QVERIFY(analyser.report() == expected);
        QCOMPARE(stale, 0);
    }

    void nothingRunsWhileHidden() {
        EditorDriver editor;
        editor.editGems(oneMove);
        const Analyser& analyser = *editor.page().findChild<Analyser*>();
        QVERIFY(analyser.isBusy());
        editor.page().hide();
        QVERIFY(!analyser.isBusy());
        editor.page().show();
        QVERIFY(editor.shownText().contains("Checking…"));
        QTRY_VERIFY_WITH_TIMEOUT(editor.shownText().contains("Solvable"), patience);
    }

    void botsGiveTheSameReportOnAnyNumberOfThreads() {
        for (const QString& text : {refilling, boxed}) {
            const Report alone = analysed(boardOf(text), 1);
            QVERIFY(alone.scores.front() < alone.scores.back());
            QVERIFY(alone == analysed(boardOf(text), 3));
        }
    }

    void deathsAreCountedWhereTheyHappen() {
        const Report report = analysed(
            boardOf("serpentine: arena 1\nboard:\n>......#\n########\n########\n########\n"), 2);
        const Cell deadEnd{6, 0};
        QVERIFY(report.deaths.contains(deadEnd));
        QVERIFY(report.deaths[deadEnd] > 0);
        QCOMPARE(std::reduce(report.deaths.begin(), report.deaths.end()), report.deaths[deadEnd]);
    }

    void deathsAreShownOnlyWhileTheirBoxIsTicked() {
        EditorDriver editor;
        editor.editArena(">......#\n########\n########\n########\n");
        auto* box = editor.page().findChild<QAbstractButton*>("heat");
        QTRY_VERIFY_WITH_TIMEOUT(box->isVisible(), 60'000);
        const QImage plain = editor.canvas().grab().toImage();
        box->setChecked(true);
        QVERIFY(editor.canvas().grab().toImage() != plain);
        box->setChecked(false);
        QCOMPARE(editor.canvas().grab().toImage(), plain);
    }
};

SERPENTINE_TEST(EditorChecksTest)
#include "editor_checks_test.moc"
