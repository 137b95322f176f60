#include "resources/files/board_file.h"
#include "tests/support/suite.h"

using namespace serpentine;

namespace {

const QString typedGems = "serpentine: gems 1\ntitle: No. # 1 // 1,000\ncolours: 5\nrefill: no\n"
                          "moves: 1200\ngoal: score 1000\nboard:\n"
                          "# . . . #\n3 . 10 . @\ng r* x b+ ?\nr g r r b\n";
const QString typedArena = "serpentine: arena 1\ngoal: 1000\nbonuses: none\nlength: 4\nboard:\n"
                           "#####\n#>..#\n#...#\n#####\n";

void addChangeColumns() {
    QTest::addColumn<QString>("clean");
    QTest::addColumn<QString>("from");
    QTest::addColumn<QString>("to");
}

Result<AnyBoard, QString> changedBoard() {
    QFETCH(QString, clean);
    QFETCH(QString, from);
    QFETCH(QString, to);
    if (!clean.contains(from))
        return "The sample lacks " + from;
    return boardFromText(clean.replace(from, to));
}

} // namespace

class TypedBoardsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsLikeTheCleanFile_data() {
        addChangeColumns();
        const auto row = [](const QString& clean, const QString& from, const QString& to) {
            QTest::addRow("%s: %s", qPrintable(clean.mid(12, 4)), qPrintable(to.simplified()))
                << clean << from << to;
        };
        for (const QString& clean : {typedGems, typedArena}) {
            row(clean, "serpentine:", "// second try\n# mine\nserpentine:");
            row(clean, "goal:", "  # goal: easier\n//board:\ngoal:");
            row(clean, "board:\n", "board:\n// the top row\n");
            row(clean, "1000\n", "1,000\n");
            row(clean, "1000\n", "1 000\n");
        }
        row(typedGems, "colours", "Colors");
        for (const char* no : {"false", "OFF", "0"})
            row(typedGems, "refill: no", QString("refill: ") + no);
        row(typedGems, "1200", "1,200");
        row(typedGems, "# . . . #\n3 . 10 . @\ng r* x b+ ?\nr g r r b",
            "#...#\n3.10.@\ngr*xb+?\nRGRRB");
        row(typedGems, "g r* x b+ ?", "g r* xb+?");
        row(typedArena, "none", "false");
    }

    void readsLikeTheCleanFile() {
        QFETCH(QString, clean);
        const auto board = changedBoard();
        QVERIFY2(board, qPrintable(board ? QString() : board.error()));
        QVERIFY(*board == *boardFromText(clean));
    }

    void textIsNotTakenForACommentOrANumber() {
        QCOMPARE(boardTitle(*boardFromText(typedGems)), "No. # 1 // 1,000");
    }

    void commasStillPartTheColoursOfAGoal() {
        const auto board =
            boardFromText(QString(typedGems).replace("score 1000", "collect 1,500 red,100 blue"));
        QVERIFY(boardText(*board).contains("goal: collect 1500 red, 100 blue\n"));
    }

    void aRefusalNamesTheCauseAndTheLine_data() {
        addChangeColumns();
        QTest::addColumn<QString>("message");
        const auto row = [](const QString& clean, const char* from, const char* to,
                            const char* message) {
            QTest::newRow(to) << clean << from << to << message;
        };
        row(typedGems, "title", "titel",
            "Line 2: There is no setting called “titel”. Did you mean “title”?");
        row(typedGems, "colours", "color",
            "Line 3: There is no setting called “color”. Did you mean “colours”?");
        row(typedGems, "board:", "baord:",
            "Line 7: There is no setting called “baord”. Did you mean “board”?");
        row(typedGems, "refill", "weather", "Line 4: There is no setting called “weather”.");
        row(typedGems, "refill: no", "colors: 6", "Line 4: “colours” is given twice.");
        row(typedGems, "1200", "1.200",
            "Line 5: “moves” must be a whole number in plain digits, not “1.200”.");
        row(typedGems, "1200", "12,00",
            "Line 5: “moves” must be a whole number in plain digits, not “12,00”.");
        row(typedGems, "1200", "120,000",
            "Line 5: “moves” is 120,000, but must be from 0 to 99999.");
        row(typedGems, "r g r r b", "rg12b",
            "Line 11: “12” at c4 could be one timer or several. Put spaces between the cells of "
            "this row.");
        row(typedGems, "r g r r b", "rgqrb", "Line 11: The symbol “q” at c4 is not known.");
        row(typedGems, "r g r r b", "r gg r r b",
            "Line 11: This row has a width of 6, but the first row has a width of 5.");
        row(typedArena, "length", "lenght",
            "Line 4: There is no setting called “lenght”. Did you mean “length”?");
        row(typedArena, "length: 4", "first fruit: c3",
            "Line 4: There is no setting called “first fruit”. Did you mean “first-fruit”?");
        row(typedArena,
            "board:", "bord:", "Line 5: There is no setting called “bord”. Did you mean “board”?");
    }

    void aRefusalNamesTheCauseAndTheLine() {
        const auto board = changedBoard();
        QVERIFY(!board);
        QTEST(board.error(), "message");
    }
};

SERPENTINE_TEST(TypedBoardsTest)
#include "typed_boards_test.moc"
